#pragma once

#include "tests/ui/access/Typist.h"

namespace windfall::tests {

/// What a screen reader would find nameless, or in the wrong role, among all that is on show.
QStringList faultsOfNames(QWidget& window);

/// Goes once round with Tab, and back with Shift+Tab. Gives each control that was missed, is out of order, or
/// does not show that it has the focus.
QStringList faultsOfFocus(const Typist& typist);

} // namespace windfall::tests
