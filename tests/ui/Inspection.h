#pragma once

#include <QStringList>

class QWidget;

namespace windfall::tests {

/// Each widget on show whose text is clipped, that sticks out of its parent, or that has no accessible name.
QStringList faultsIn(const QWidget& window);

} // namespace windfall::tests
