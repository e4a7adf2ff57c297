#include "ui/access/FocusRing.h"

#include "ui/theme/Theme.h"

#include <QPainter>
#include <QWidget>

namespace windfall::ui {

void paintFocusRing(QWidget& widget) {
    constexpr double radius = 8;
    if (widget.hasFocus() && widget.window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        QPainter painter(&widget);
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setPen(QPen(Theme::current().colour(Ink::Accent), 2));
        painter.drawRoundedRect(widget.rect().adjusted(1, 1, -1, -1), radius, radius);
    }
}

} // namespace windfall::ui
