#pragma once

#include <QWidget>

namespace windfall::ui {

/// The nearest widget of a class that this one is part of, or null.
template <typename Widget>
Widget* enclosing(const QWidget& widget) {
    for (QWidget* above = widget.parentWidget(); above != nullptr; above = above->parentWidget()) {
        if (auto* found = qobject_cast<Widget*>(above)) {
            return found;
        }
    }
    return nullptr;
}

} // namespace windfall::ui
