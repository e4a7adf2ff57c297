#include "ui/controls/IconButton.h"

#include "ui/theme/Theme.h"

#include <QPainter>

namespace windfall::ui {
namespace {

using Sign = IconButton::Sign;

/// About the origin, with the painter's pen and brush.
void drawSign(QPainter& painter, Sign sign) {
    if (sign == Sign::StepBack || sign == Sign::EventBefore || sign == Sign::Redo) {
        painter.scale(-1, 1);
    }
    switch (sign) {
    case Sign::Play:
        painter.drawPolygon(QPolygonF{{-5, -8}, {9, 0}, {-5, 8}});
        break;
    case Sign::Pause:
        painter.drawRects({QRectF(-6, -7, 3, 14), QRectF(3, -7, 3, 14)});
        break;
    case Sign::Restart:
        painter.drawArc(QRectF(-7, -7, 14, 14), 135 * 16, -300 * 16);
        painter.drawPolygon(QPolygonF{{-7, -7.5}, {-7, -3}, {-2.5, -3}});
        break;
    case Sign::StepBack:
    case Sign::Step:
        painter.drawPolyline(QPolygonF{{-2, -5}, {3, 0}, {-2, 5}});
        break;
    case Sign::EventBefore:
    case Sign::NextEvent:
        painter.drawPolygon(QPolygonF{{-5, -4.5}, {1.5, 0}, {-5, 4.5}});
        painter.drawLine(QPointF(5, -5), QPointF(5, 5));
        break;
    case Sign::Slider:
        painter.drawLine(QPointF(-7, 0), QPointF(7, 0));
        painter.drawEllipse(QPointF(-1.5, 0), 2.5, 2.5);
        break;
    case Sign::Graph:
        painter.setPen(QPen(painter.pen().color(), 1.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        painter.drawPolyline(QPolygonF{{-6, -5}, {-6, 5}, {7, 5}});
        painter.drawPolyline(QPolygonF{{-3, 2}, {0, -2.5}, {2.5, 0}, {6, -4.5}});
        break;
    case Sign::Undo:
    case Sign::Redo:
        painter.drawArc(QRectF(-3, -3.5, 10, 10), 90 * 16, -180 * 16);
        painter.drawLines({QLineF(2, -3.5, -4, -3.5), QLineF(2, 6.5, -3, 6.5)});
        painter.drawPolygon(QPolygonF{{-7, -3.5}, {-3.5, -6.5}, {-3.5, -0.5}});
        break;
    }
}

} // namespace

IconButton::IconButton(const char* name, Sign sign, const QString& words) : m_sign(sign) {
    setObjectName(QLatin1String(name));
    setFocusPolicy(Qt::TabFocus);
    setAutoDefault(true);
    setFixedSize(sign == Sign::Play ? QSize(44, 44) : QSize(34, 36));
    setSign(sign, words);
}

void IconButton::setSign(Sign sign, const QString& words) {
    if (sign != m_sign || words != toolTip()) {
        m_sign = sign;
        setToolTip(words);
        setAccessibleName(words);
        update();
    }
}

void IconButton::paintEvent(QPaintEvent* event) {
    const Theme theme = Theme::current();
    const bool isRound = m_sign == Sign::Play || m_sign == Sign::Pause;
    if (!isRound) {
        QPushButton::paintEvent(event);
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.translate(QRectF(rect()).center());
    QColor ink = theme.colour(isEnabled() ? (isChecked() ? Ink::Accent : Ink::Text) : Ink::Faint);
    if (isRound) {
        painter.setPen(hasFocus() ? QPen(theme.colour(Ink::Text), 2) : QPen(Qt::NoPen));
        painter.setBrush(theme.colour(isEnabled() ? Ink::Accent : Ink::Faint));
        painter.drawEllipse(QPointF(), 21, 21);
        ink = theme.colour(Ink::OnAccent);
    }
    painter.setPen(QPen(ink, 2, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(ink);
    drawSign(painter, m_sign);
}

} // namespace windfall::ui
