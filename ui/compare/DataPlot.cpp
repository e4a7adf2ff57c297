#include "ui/compare/DataPlot.h"

#include "app/stage/Figures.h"
#include "ui/access/Descriptions.h"
#include "ui/theme/Theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr int headingHeight = 34;
constexpr int leftRoom = 66;
constexpr int rightRoom = 22;
constexpr double keySteps = 50; ///< across the axis

QPen penOf(const DataChart::Line& line) {
    return {Theme::current().colour(line.colour), line.dashed ? 2.0 : 3.0,
            line.dashed ? Qt::DashLine : Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin};
}

QString describe(const DataChart& chart, const Graph& graph) {
    const app::SpokenAxis across = axisAcross(graph);
    QStringList sentences;
    if (chart.range) {
        sentences << DataPlot::tr("The range is from %1 to %2.")
                         .arg(across.say(chart.range->min), across.say(chart.range->max))
                  << DataPlot::tr(
                         "Left and Right move the start of the range. With Shift they move its end.");
    }
    const auto tell = [&](const QString& name, const QPolygonF& points) {
        sentences << name + u'.' << app::describeCurve(points, across, axisUp(graph), 3);
    };
    if (chart.points) {
        // Few columns, so that scatter is not told.
        tell(chart.points->name(), chart.points->outline(40));
    }
    for (const DataChart::Line& line : chart.lines) {
        tell(line.name, line.points);
    }
    return sentences.join(u' ');
}

} // namespace

DataPlot::DataPlot(const app::Experiment& experiment, const char* name) : m_graph{experiment, {}} {
    setObjectName(QLatin1String(name));
    setLayoutDirection(Qt::LeftToRight);
    setMinimumSize(240, 110);
}

void DataPlot::setChart(DataChart chart) {
    // An axis that followed the handle would chase the pointer.
    chart.time = m_holdsLast ? m_chart.time : chart.time;
    m_chart = std::move(chart);
    setAccessibleName(tr("Graph: %1").arg(m_chart.title));
    setFocusPolicy(m_chart.range ? Qt::StrongFocus : Qt::TabFocus);
    setCursor(m_chart.range ? Qt::SizeHorCursor : Qt::ArrowCursor);
    m_graph.spec.unit = m_chart.points ? m_chart.points->measurement().series->unit : QString();
    fitAxes();
    setAccessibleDescription(describe(m_chart, m_graph));
    update();
}

void DataPlot::resizeEvent(QResizeEvent* /*event*/) {
    fitAxes();
}

void DataPlot::fitAxes() {
    m_graph.area = QRectF(leftRoom, headingHeight, std::max(1, width() - leftRoom - rightRoom),
                          std::max(1, height() - headingHeight - 24));
    const double length =
        std::max(m_chart.time.max - m_chart.time.min, 1e-6 * (1 + std::abs(m_chart.time.max)));
    m_graph.x = {m_chart.time.min - 0.02 * length, m_chart.time.min + 1.02 * length,
                 app::roundStep(length / std::max(2.0, m_graph.area.width() / 70))};
    Range values{HUGE_VAL, -HUGE_VAL};
    for (const auto* series : {&m_chart.points, &m_chart.leftOut}) {
        if (*series) {
            for (const QPointF point :
                 (*series)->within({m_graph.x.min, m_graph.x.max}, qRound(m_graph.area.width()))) {
                widen(values, point.y());
            }
        }
    }
    for (const DataChart::Line& line : m_chart.lines) {
        for (const QPointF point : line.setsScale ? line.points : QPolygonF()) {
            widen(values, point.y());
        }
    }
    if (values.min > values.max) {
        values = {0, 1};
    }
    const double largest = std::max(std::abs(values.min), std::abs(values.max));
    if (m_chart.isAboutZero) {
        values = largest > 1e-9 ? Range{-largest, largest} : Range{-0.001, 0.001};
    } else {
        values.max = std::max(values.max, values.min + 1e-5 * largest);
    }
    m_graph.y = roundAxis(values, std::clamp(m_graph.area.height() / 32, 2.0, 10.0));
}

void DataPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    paintAxes(painter, m_graph);
    painter.setRenderHint(QPainter::Antialiasing);
    paintHeading(painter);
    if (m_chart.range) {
        paintRange(painter, *m_chart.range);
    }
    painter.setClipRect(m_graph.area.adjusted(0, -7, 0, 7));
    if (m_chart.leftOut) {
        m_chart.leftOut->paint(painter, m_graph, true);
    }
    if (m_chart.points) {
        m_chart.points->paint(painter, m_graph);
    }
    for (const DataChart::Line& line : m_chart.lines) {
        QPolygonF path = simplified(line.points, m_graph.pixelsPerUnit());
        for (QPointF& point : path) {
            point = m_graph.toScreen(point);
            point.setY(std::clamp(point.y(), -1e4, 1e4));
        }
        painter.setPen(penOf(line));
        painter.drawPolyline(path);
    }
    painter.setClipping(false);
    if (hasFocus() && window()->testAttribute(Qt::WA_KeyboardFocusChange)) {
        painter.setBrush(Qt::NoBrush);
        painter.setPen(QPen(Theme::current().colour(Ink::Accent), 2));
        painter.drawRoundedRect(rect().adjusted(1, 1, -1, -1), 6, 6);
    }
}

/// The key stands at the right, and the title takes what room is left.
void DataPlot::paintHeading(QPainter& painter) const {
    constexpr int middle = 14;
    painter.setFont(fontOf(14));
    int right = width() - rightRoom;
    const auto name = [&](const QString& words, const QColor& colour) {
        const int wide = painter.fontMetrics().horizontalAdvance(words);
        painter.setPen(colour);
        painter.drawText(QRect(right - wide, 0, wide + 2, 2 * middle), Qt::AlignVCenter, words);
        right -= wide + 40;
    };
    for (const DataChart::Line& line : m_chart.lines) {
        name(line.name, Theme::current().colour(line.colour));
        painter.setPen(penOf(line));
        painter.drawLine(right + 12, middle, right + 35, middle);
    }
    if (m_chart.points && !m_chart.isAboutZero) {
        name(tr("Measured"), Theme::current().colour(m_chart.points->colour()));
        paintMeasuredMarker(painter, QPointF(right + 29, middle), m_chart.points->index());
    }
    painter.setFont(fontOf(15, true));
    painter.setPen(Theme::current().colour(Ink::Text));
    painter.drawText(QRect(10, 0, right, 2 * middle), Qt::AlignVCenter,
                     painter.fontMetrics().elidedText(m_chart.title, Qt::ElideMiddle, right));
}

void DataPlot::paintRange(QPainter& painter, Range range) const {
    const Theme theme = Theme::current();
    const QRectF& area = m_graph.area;
    const double left = std::clamp(xOf(range.min), area.left(), area.right());
    const double right = std::clamp(xOf(range.max), area.left(), area.right());
    painter.fillRect(QRectF(left, area.top(), right - left, area.height()),
                     translucent(theme.colour(Ink::Accent), 0.06F));
    for (const double x : {left, right}) {
        painter.setPen(QPen(theme.colour(Ink::Accent), 2));
        painter.setBrush(theme.colour(Ink::Surface));
        painter.drawLine(QLineF(x, area.top(), x, area.bottom()));
        painter.drawRoundedRect(QRectF(x - 7, area.center().y() - 18, 14, 36), 6, 6);
        painter.setPen(QPen(theme.colour(Ink::Accent), 1.2));
        for (const double groove : {-2.0, 2.0}) {
            painter.drawLine(QLineF(x + groove, area.center().y() - 8, x + groove, area.center().y() + 8));
        }
    }
}

void DataPlot::moveEnd(bool isLast, double time) {
    if (m_chart.range) {
        emit rangeMoved(isLast ? Range{m_chart.range->min, time} : Range{time, m_chart.range->max});
    }
}

void DataPlot::mousePressEvent(QMouseEvent* event) {
    if (m_chart.range && event->button() == Qt::LeftButton) {
        m_holdsLast = event->position().x() > xOf((m_chart.range->min + m_chart.range->max) / 2);
        mouseMoveEvent(event);
    }
}

void DataPlot::mouseMoveEvent(QMouseEvent* event) {
    if (m_holdsLast) {
        const double time =
            m_graph.x.min + (event->position().x() - m_graph.area.left()) / m_graph.pixelsPerUnit().x();
        const double step = app::roundStep(0.5 / m_graph.pixelsPerUnit().x());
        moveEnd(*m_holdsLast, std::round(time / step) / (1 / step));
    }
}

void DataPlot::mouseReleaseEvent(QMouseEvent* /*event*/) {
    m_holdsLast.reset();
}

void DataPlot::keyPressEvent(QKeyEvent* event) {
    if (!m_chart.range || (event->key() != Qt::Key_Left && event->key() != Qt::Key_Right)) {
        event->ignore();
        return;
    }
    const bool isLast = event->modifiers().testFlag(Qt::ShiftModifier);
    const double step = app::roundStep((m_chart.time.max - m_chart.time.min + 1e-9) / keySteps * (1 - 1e-6));
    const double steps = std::round((isLast ? m_chart.range->max : m_chart.range->min) / step);
    moveEnd(isLast, (steps + (event->key() == Qt::Key_Left ? -1 : 1)) / (1 / step));
}

} // namespace windfall::ui
