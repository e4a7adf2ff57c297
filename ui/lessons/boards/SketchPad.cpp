#include "ui/lessons/boards/SketchPad.h"

#include "ui/access/Announcer.h"
#include "ui/access/Descriptions.h"

#include <QMouseEvent>
#include <QPainter>

namespace windfall::ui {
namespace {

constexpr double keyClimb = 0.025; ///< of the axis
constexpr int columnsPerStop = 15;

std::vector<int> stopsOf(const std::vector<double>& cuts) {
    std::vector<int> stops;
    for (const app::Columns part : app::partsBetween(cuts)) {
        const int length = part.last - part.first;
        const int legs = std::max(3, length / columnsPerStop);
        stops.push_back(part.first == 0 ? 0 : part.first + 1);
        for (int leg = 1; leg <= legs; ++leg) {
            stops.push_back(part.first + length * leg / legs);
        }
    }
    return stops;
}

} // namespace

SketchPad::SketchPad(const app::SketchSheet& sheet, const app::Experiment& experiment)
    : GraphPad(sheet.paper, experiment, tr("Your sketch"), tr("What happens")), m_sheet(sheet),
      m_stops(stopsOf(sheet.truth.cuts)) {
    setAccessibleDescription(
        tr("Up and Down move the pen, Right draws on, Left goes back, and Delete clears."));
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::CrossCursor);
    clear();
}

void SketchPad::clear() {
    m_stop = 0;
    m_penHeight = m_sheet.showsStart ? m_sheet.truth.curve.front() : 0;
    setGuide(app::blankTrace());
    emit drawn();
}

void SketchPad::settle() {
    m_settled = true;
    setAccessibleDescription({});
    setFocusPolicy(Qt::TabFocus);
    unsetCursor();
    update();
}

double SketchPad::withinPaper(double height) const {
    const app::GraphPaper& paper = m_sheet.paper;
    return std::clamp(height, paper.range.min / paper.span(), paper.range.max / paper.span());
}

SketchPad::Spot SketchPad::spotAt(QPointF pixel) const {
    const QRectF& area = graph().area;
    return {app::columnAt((pixel.x() - area.left()) / area.width()),
            withinPaper((toScreen(0, 0).y() - pixel.y()) / area.height())};
}

void SketchPad::drawLine(Spot from, Spot to) {
    app::Trace trace = guide();
    for (int column = std::min(from.column, to.column); column <= std::max(from.column, to.column);
         ++column) {
        const double along = from.column == to.column
                                 ? 1
                                 : static_cast<double>(column - from.column) / (to.column - from.column);
        trace[column] = std::lerp(from.height, to.height, along);
    }
    setGuide(std::move(trace));
    emit drawn();
}

void SketchPad::mousePressEvent(QMouseEvent* event) {
    m_showsPen = false;
    m_pointer = spotAt(event->position());
    mouseMoveEvent(event);
}

void SketchPad::mouseMoveEvent(QMouseEvent* event) {
    if (!m_settled && event->buttons().testFlag(Qt::LeftButton)) {
        const Spot now = spotAt(event->position());
        drawLine(std::exchange(m_pointer, now), now);
    }
}

void SketchPad::movePen(int stops, double climb) {
    m_showsPen = true;
    m_stop =
        std::clamp<std::ptrdiff_t>(static_cast<std::ptrdiff_t>(m_stop) + stops, 0, std::ssize(m_stops) - 1);
    const auto heightAt = [this](std::size_t stop) { return guide()[m_stops[stop]]; };
    m_penHeight = withinPaper((std::isfinite(heightAt(m_stop)) ? heightAt(m_stop) : m_penHeight) + climb);
    const Spot pen{m_stops[m_stop], m_penHeight};
    if (m_stop > 0) {
        drawLine(
            {m_stops[m_stop - 1], std::isfinite(heightAt(m_stop - 1)) ? heightAt(m_stop - 1) : m_penHeight},
            pen);
    }
    const bool hasNext = m_stop + 1 < m_stops.size() && std::isfinite(heightAt(m_stop + 1));
    drawLine(pen, hasNext ? Spot{m_stops[m_stop + 1], heightAt(m_stop + 1)} : pen);

    const QPointF value = valueOf(pen.column, pen.height);
    //: A time, and a value with its unit.
    announce(*this,
             tr("Pen at %1: %2.").arg(axisAcross(graph()).say(value.x()), axisUp(graph()).say(value.y())));
}

QStringList SketchPad::describeExtras() const {
    QStringList sentences;
    if (m_sheet.showsStart) {
        sentences << tr("The curve starts at %1.")
                         .arg(axisUp(graph()).say(valueOf(0, m_sheet.truth.curve.front()).y()));
    }
    for (qsizetype i = 0; i < m_sheet.marks.size(); ++i) {
        //: A time, and the label of a dashed line there.
        sentences << tr("Marked at %1: %2.")
                         .arg(axisAcross(graph()).say(m_sheet.truth.cuts[i] * graph().x.max),
                              m_sheet.marks[i]);
    }
    for (std::size_t i = 0; i < m_sheet.truth.givens.size(); ++i) {
        sentences << describeTrace(m_sheet.paper.graph.curves[i + 1].label, m_sheet.truth.givens[i]);
    }
    return sentences;
}

void SketchPad::keyPressEvent(QKeyEvent* event) {
    const int key = m_settled ? 0 : event->key();
    if (key == Qt::Key_Left || key == Qt::Key_Right) {
        movePen(key == Qt::Key_Left ? -1 : 1, 0);
    } else if (key == Qt::Key_Up || key == Qt::Key_Down) {
        movePen(0, key == Qt::Key_Up ? keyClimb : -keyClimb);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        clear();
    } else {
        event->ignore();
    }
}

void SketchPad::paintExtras(QPainter& painter, Labels& labels) {
    const Theme theme = Theme::current();
    const QRectF& area = graph().area;
    const QColor accent = theme.colour(Ink::Accent);
    for (qsizetype i = 0; i < m_sheet.marks.size(); ++i) {
        const double across = area.left() + m_sheet.truth.cuts[i] * area.width();
        painter.setPen(QPen(theme.colour(Ink::Muted), 1.5, Qt::DashLine));
        painter.drawLine(QLineF(across, area.top(), across, area.bottom()));
        labels.add({m_sheet.marks[i], theme.colour(Ink::Text), {across, area.top() - 10}, {0, 1}});
    }
    for (std::size_t i = 0; i < m_sheet.truth.givens.size(); ++i) {
        const app::CurveSpec& curve = m_sheet.paper.graph.curves[i + 1];
        const QColor colour = theme.colour(curve.colour);
        nameCurve(labels, paintTrace(painter, m_sheet.truth.givens[i], QPen(colour, 2.5, Qt::DashLine)),
                  curve.label, colour, 0.55);
    }
    if (m_settled) {
        return;
    }
    const bool isBlank = app::toText(guide()).isEmpty();
    if (m_sheet.showsStart) {
        const QPointF start = toScreen(0, m_sheet.truth.curve.front());
        paintMarker(painter, start, 0, accent);
        if (isBlank) {
            labels.add({tr("Start here"), accent, start, {0.7, -0.7}});
        }
    }
    if (isBlank) {
        labels.add({tr("Draw here, from left to right"), accent, area.center()});
    }
    painter.setBrush(Qt::NoBrush);
    if (hasFocus() && m_showsPen) {
        painter.setPen(QPen(accent, 3));
        painter.drawEllipse(toScreen(m_stops[m_stop], m_penHeight), 9, 9);
    }
}

} // namespace windfall::ui
