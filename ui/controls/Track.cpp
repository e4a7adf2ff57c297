#include "ui/controls/Track.h"

#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>
#include <cmath>

namespace windfall::ui {
namespace {

constexpr double inset = 14;
constexpr double knobRadius = 9.5;
constexpr double snapPixels = 4;
constexpr double mostPositions = 1e6;
constexpr int nameHeight = 14;

} // namespace

Track::Track(QWidget* parent) : QSlider(Qt::Horizontal, parent) {
    setRange(0, 100);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    setLayoutDirection(Qt::LeftToRight);
    connect(this, &QSlider::valueChanged, this, [this](int position) { moveTo(numberAt(position)); });
}

void Track::setSpan(double from, double to, double step) {
    if (from == m_from && to == m_to && step == m_step) {
        return;
    }
    m_from = from;
    m_to = to;
    m_step = std::max(step, (to - from) / mostPositions);
    {
        const QSignalBlocker blocker(this);
        setRange(0, static_cast<int>(std::ceil((to - from) / m_step - 1e-9)));
        setPageStep(std::max(1, maximum() / 10));
    }
    showNumber(m_number);
}

void Track::setMarks(std::vector<Mark> marks) {
    if (marks != m_marks) {
        const bool hadNames = hasNames();
        m_marks = std::move(marks);
        if (hadNames != hasNames()) {
            updateGeometry();
        }
        update();
    }
}

void Track::setColour(std::optional<app::ColourRole> colour) {
    m_colour = colour;
    update();
}

void Track::showNumber(double number) {
    if (number != m_number) {
        update();
    }
    m_number = number;
}

void Track::showReached(double number) {
    if (number != m_reached) {
        m_reached = number;
        update();
    }
}

double Track::numberAt(int position) const {
    // Through text, so that three steps of 0.1 are the 0.3 that a pupil would type.
    const double number = std::min(m_from + position * m_step, m_to);
    return std::abs(number) < m_step * 1e-6 ? 0 : QString::number(number, 'g', 12).toDouble();
}

double Track::xOf(double number) const {
    return inset + (width() - 2 * inset) * std::clamp((number - m_from) / (m_to - m_from), 0.0, 1.0);
}

bool Track::hasNames() const {
    return std::ranges::any_of(m_marks, [](const Mark& mark) { return !mark.name.isEmpty(); });
}

QSize Track::sizeHint() const {
    return {200, minimumSizeHint().height()};
}

QSize Track::minimumSizeHint() const {
    return {70, 28 + (hasNames() ? nameHeight : 0)};
}

void Track::moveTo(double number) {
    if (number != m_number) {
        showNumber(number);
        emit moved(number);
    }
}

/// The position is brought up to date only here, since Qt tells screen readers of each change to it.
void Track::keyPressEvent(QKeyEvent* event) {
    {
        const QSignalBlocker blocker(this);
        setValue(static_cast<int>(std::lround((std::clamp(m_number, m_from, m_to) - m_from) / m_step)));
    }
    QSlider::keyPressEvent(event);
}

void Track::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void Track::mouseMoveEvent(QMouseEvent* event) {
    if (!isSliderDown()) {
        return;
    }
    const double x = event->position().x();
    const double fraction = std::clamp((x - inset) / (width() - 2 * inset), 0.0, 1.0);
    const auto distance = [&](const Mark& mark) { return std::abs(xOf(mark.value) - x); };
    const auto nearest = std::ranges::min_element(m_marks, {}, distance);
    if (nearest != m_marks.end() && distance(*nearest) <= snapPixels && fraction > 0 && fraction < 1) {
        moveTo(nearest->value);
    } else {
        moveTo(numberAt(static_cast<int>(std::lround(fraction * maximum()))));
    }
}

void Track::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
}

/// The wheel belongs to the list that the slider is in.
void Track::wheelEvent(QWheelEvent* event) {
    event->ignore();
}

void Track::paintEvent(QPaintEvent* /*event*/) {
    const Theme theme = Theme::current();
    const QColor full = m_colour ? theme.colour(m_colour) : theme.colour(Ink::Accent);
    const QColor colour = isEnabled() ? full : theme.pale(full, 0.4F);
    const double y = (height() - (hasNames() ? nameHeight : 0)) / 2.0;
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const auto bar = [&](double from, double to, const QColor& ink) {
        painter.setPen(QPen(ink, 6, Qt::SolidLine, Qt::RoundCap));
        painter.drawLine(QPointF(xOf(from), y), QPointF(xOf(to), y));
    };
    bar(m_from, m_to, theme.colour(Ink::Track));
    if (m_reached) {
        bar(m_from, *m_reached, theme.pale(colour, 0.45F));
    }
    bar(0, m_number, colour);
    paintMarks(painter, y);

    const QPointF knob(xOf(m_number), y);
    if (hasFocus()) {
        painter.setPen(QPen(theme.colour(Ink::Text), 1.5));
        painter.setBrush(Qt::NoBrush);
        painter.drawEllipse(knob, knobRadius + 3.5, knobRadius + 3.5);
    }
    painter.setPen(QPen(colour, 3));
    painter.setBrush(theme.colour(Ink::Surface));
    painter.drawEllipse(knob, knobRadius, knobRadius);
}

void Track::paintMarks(QPainter& painter, double y) const {
    const Theme theme = Theme::current();
    painter.setFont(fontOf(12));
    double writtenUpTo = -HUGE_VAL;
    double lastDiamond = -HUGE_VAL;
    double lastTick = -HUGE_VAL;
    for (const Mark& mark : m_marks) {
        const double x = xOf(mark.value);
        // Marks that would lie on each other are drawn as one.
        double& last = mark.strong ? lastDiamond : lastTick;
        if (std::abs(x - last) < (mark.strong ? 10 : 3) && mark.name.isEmpty()) {
            continue;
        }
        last = x;
        if (mark.strong) {
            painter.setPen(Qt::NoPen);
            painter.setBrush(theme.colour(Ink::Warning));
            painter.drawPolygon(QPolygonF{{x, y - 4}, {x + 4, y - 8.5}, {x, y - 13}, {x - 4, y - 8.5}});
            continue;
        }
        painter.setPen(QPen(theme.colour(Ink::Muted), 1.5));
        painter.drawLine(QPointF(x, y + 5.5), QPointF(x, y + 10));
        const double room = painter.fontMetrics().horizontalAdvance(mark.name);
        const double left = std::max({std::min(x - room / 2, width() - room), writtenUpTo + 5, 0.0});
        if (!mark.name.isEmpty() && left <= x + 4 && left + room <= width()) {
            painter.drawText(QPointF(left, y + 23), mark.name);
            writtenUpTo = left + room;
        }
    }
}

} // namespace windfall::ui
