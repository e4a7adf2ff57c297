#pragma once

#include <QStringList>

class QWidget;

namespace windfall::ui {
struct Picture;
}

namespace windfall::tests {

/// Each widget on show whose text is clipped, that sticks out of its parent, or that has no accessible name.
/// A screen that has to scroll is a fault too.
QStringList faultsIn(const QWidget& window);

/// The words of a label that covers another or leaves the stage, or nothing.
QString overlapIn(const ui::Picture& picture);

} // namespace windfall::tests
