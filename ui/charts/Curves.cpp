#include "ui/charts/Curves.h"

#include "ui/theme/Theme.h"

#include <QChart>
#include <QLineSeries>

namespace windfall::ui {
namespace {

constexpr double longestLive = 1.0 / 20; ///< of the time in view
constexpr double longestHidden = 0.15;   ///< of the time in view
constexpr double rim = 2;                ///< px of a curve that show on each side of one that lies on it

QPen roundPen(const QColor& colour, double width) {
    return {colour, width, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin};
}

void setWidth(QLineSeries* series, double width) {
    QPen pen = series->pen();
    pen.setWidthF(width);
    series->setPen(pen);
}

/// The time for which two curves lie on each other, away from zero.
double timeTogether(const Graph& graph, std::size_t one, std::size_t other, app::Samples samples) {
    const app::Channel first = graph.experiment.channel(graph.spec.curves[one].value);
    const app::Channel second = graph.experiment.channel(graph.spec.curves[other].value);
    const double close = 1.5 / graph.pixelsPerUnit().y();
    double time = 0;
    for (std::size_t i = 1; i < samples.size(); ++i) {
        if (std::abs(first(samples[i]) - second(samples[i])) < close && std::abs(first(samples[i])) > close) {
            time += samples[i].time - samples[i - 1].time;
        }
    }
    return time;
}

} // namespace

QLineSeries* Curves::addSeries(const QPen& pen) {
    auto* series = new QLineSeries;
    m_chart.addSeries(series);
    for (QAbstractAxis* axis : m_chart.axes()) {
        series->attachAxis(axis);
    }
    series->setPen(pen);
    return series;
}

void Curves::make(bool cached) {
    const Theme theme = Theme::current();
    const std::vector<app::CurveSpec>& specs = m_graph.spec.curves;
    m_chart.removeAllSeries();
    m_series.assign(specs.size(), {});
    for (std::size_t i = 0; i < specs.size(); ++i) {
        const QColor colour = theme.colour(specs[i].colour);
        for (std::size_t run = 0; run < m_graph.experiment.keptRuns().size(); ++run) {
            m_series[i].kept.push_back(addSeries(roundPen(theme.pale(colour, 0.65F), 1.3)));
        }
        m_series[i].pale = addSeries(roundPen(theme.pale(colour, 0.32F), width - 0.6));
    }
    for (std::size_t i = 0; i < specs.size(); ++i) {
        m_series[i].frozen = addSeries(roundPen(theme.colour(specs[i].colour), width));
    }
    // These seldom change, so the cursor passes over pictures of them.
    for (QGraphicsItem* item : m_chart.childItems()) {
        item->setCacheMode(cached ? QGraphicsItem::DeviceCoordinateCache : QGraphicsItem::NoCache);
    }
    // Round caps cost twice as much, and on so short a piece nobody can tell.
    for (std::size_t i = 0; i < specs.size(); ++i) {
        m_series[i].live = addSeries(QPen(theme.colour(specs[i].colour), width));
    }
}

bool Curves::fill(bool afresh) {
    const double reached = m_graph.experiment.snapshot().reached;
    if (afresh || (m_graph.experiment.time() < reached && m_paleUntil < reached)) {
        fillPale();
    }
    return fillSolid(afresh);
}

void Curves::replace(QLineSeries* series, const QPolygonF& points) const {
    if (!points.isEmpty() || series->count() > 0) {
        series->replace(simplified(points, m_graph.pixelsPerUnit()));
    }
}

void Curves::fillPale() {
    const app::Experiment& experiment = m_graph.experiment;
    const bool inPast = experiment.time() < experiment.snapshot().reached;
    const app::Samples history = inPast ? m_graph.inView(experiment.history().samples()) : app::Samples();
    m_paleUntil = inPast ? experiment.snapshot().reached : 0;
    for (std::size_t i = 0; i < m_series.size(); ++i) {
        const app::CurveSpec& spec = m_graph.spec.curves[i];
        QPolygonF points = m_graph.pointsOf(spec, history);
        if (!inPast && !experiment.future().empty()) {
            points << m_graph.pointNow(spec);
        }
        replace(m_series[i].pale, points << m_graph.pointsOf(spec, m_graph.inView(experiment.future())));
        for (std::size_t run = 0; run < std::min(m_series[i].kept.size(), experiment.keptRuns().size());
             ++run) {
            replace(m_series[i].kept[run],
                    m_graph.pointsOf(spec, m_graph.inView(experiment.keptRuns()[run].samples)));
        }
    }
}

bool Curves::fillSolid(bool afresh) {
    const double now = m_graph.experiment.time();
    const app::Samples history =
        m_graph.view.secret ? app::Samples() : m_graph.experiment.history().samples();
    const app::Samples past = app::between(m_graph.inView(history), 0, now);
    afresh = afresh || now < m_frozenUntil ||
             now - m_frozenUntil > longestLive * (m_graph.view.time.max - m_graph.view.time.min);
    if (afresh) {
        m_frozenUntil = past.empty() ? 0 : past.back().time;
        widenHiddenCurves();
    }
    for (std::size_t i = 0; i < m_series.size(); ++i) {
        const app::CurveSpec& spec = m_graph.spec.curves[i];
        if (afresh) {
            replace(m_series[i].frozen, m_graph.pointsOf(spec, past));
        }
        QPolygonF live = m_graph.pointsOf(spec, app::between(past, m_frozenUntil, now));
        if (const QPointF point = m_graph.pointNow(spec);
            std::isfinite(point.x() + point.y()) && !live.isEmpty()) {
            live << point;
        }
        replace(m_series[i].live, live);
    }
    return afresh;
}

/// A curve on which a later one lies for long is drawn wider, so that both can be seen.
void Curves::widenHiddenCurves() {
    const app::Samples history = m_graph.inView(m_graph.experiment.history().samples());
    const app::Samples future = m_graph.inView(m_graph.experiment.future());
    const double longest = longestHidden * (m_graph.view.time.max - m_graph.view.time.min);
    for (std::size_t i = m_series.size(); i-- > 0;) {
        double needed = width;
        for (std::size_t later = i + 1; later < m_series.size(); ++later) {
            if (timeTogether(m_graph, i, later, history) + timeTogether(m_graph, i, later, future) >
                longest) {
                needed = std::max(needed, std::min(widthOf(later) + 2 * rim, width + 4 * rim));
            }
        }
        if (needed != widthOf(i)) {
            setWidth(m_series[i].pale, needed - 0.6);
            setWidth(m_series[i].frozen, needed);
            setWidth(m_series[i].live, needed);
        }
    }
}

double Curves::widthOf(std::size_t curve) const {
    return m_series.at(curve).frozen->pen().widthF();
}

QList<QPointF> Curves::solidPoints(std::size_t curve) const {
    return m_series.at(curve).frozen->points() + m_series.at(curve).live->points();
}

QList<QPointF> Curves::palePoints(std::size_t curve) const {
    return m_series.at(curve).pale->points();
}

} // namespace windfall::ui
