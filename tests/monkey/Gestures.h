#pragma once

#include <QString>
#include <QWidget>

#include <deque>
#include <functional>

class QRandomGenerator;

namespace windfall::tests {

/// One click, drag or key. Each of its events is sent from the event loop, as a window system would send it,
/// and any of them may open a menu or a dialog and not return until that closes.
struct Gesture {
    QString kind; ///< "click", "drag", "key", "text" or "wheel"
    QString detail;
    std::deque<std::function<void()>> events{};
};

/// Those of all windows, or only those of a menu or a dialog that blocks the rest.
QWidgetList widgetsWithinReach();

/// `widgets` must not be empty.
Gesture randomGesture(const QWidgetList& widgets, QRandomGenerator& random);

} // namespace windfall::tests
