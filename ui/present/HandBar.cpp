#include "ui/present/HandBar.h"

#include <QLocale>
#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int mostHands = 999;
constexpr double captionRoom = 108; ///< px

} // namespace

HandBar::HandBar(Ink ink, QWidget* parent) : QAbstractSlider(parent), m_ink(ink) {
    setOrientation(Qt::Horizontal);
    setRange(0, mostHands);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setLayoutDirection(Qt::LeftToRight);
    setMinimumSize(200, 24);
}

void HandBar::setScale(int longest, int total) {
    m_longest = longest;
    m_total = total;
    update();
}

QString HandBar::caption() const {
    const QLocale numbers;
    return m_total == 0
               ? numbers.toString(value())
               : tr("%1 · %2%")
                     .arg(numbers.toString(value()), numbers.toString(qRound(100.0 * value() / m_total)));
}

double HandBar::xOf(int hands) const {
    return (width() - captionRoom) * hands / m_longest;
}

void HandBar::mouseMoveEvent(QMouseEvent* event) {
    const double x = event->position().x();
    if (event->type() == QEvent::MouseMove || x <= xOf(m_longest)) {
        setValue(std::clamp(qRound(x / xOf(1)), 0, m_longest));
    }
}

void HandBar::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF whole(1, 2, xOf(m_longest) - 1, height() - 4);
    painter.setPen(hasFocus() ? QPen(theme.colour(Ink::Text), 1.5) : QPen(Qt::NoPen));
    painter.setBrush(theme.pale(theme.colour(Ink::Track), 0.55F));
    painter.drawRoundedRect(whole, 5, 5);
    if (value() > 0) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme.colour(m_ink));
        painter.drawRoundedRect(QRectF(whole.topLeft(), QPointF(xOf(value()), whole.bottom())), 5, 5);
    }
    painter.setPen(theme.colour(m_ink));
    painter.setFont(fontOf(18, true));
    painter.drawText(rect().adjusted(qRound(whole.right()) + 8, 0, 0, 0), Qt::AlignVCenter, caption());
}

} // namespace windfall::ui
