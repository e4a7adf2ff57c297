#pragma once

#include "ui/charts/Graph.h"

class QChart;
class QLineSeries;

namespace windfall::ui {

/// A graph's curves, as Qt Charts series.
///
/// Qt Charts redraws the whole of a series whenever it changes. So each curve is a long series that is
/// frozen and a short one that is live, with a pale one for its future and a thin one for each kept run.
class Curves {
public:
    static constexpr double width = 4; ///< px

    /// The chart must have its axes.
    Curves(const Graph& graph, QChart& chart) : m_graph(graph), m_chart(chart) {}

    /// Makes empty series, for the theme and the kept runs of the moment.
    /// With `cached`, pictures are kept of those that seldom change.
    void make(bool cached);
    /// `afresh` says that the axes or the samples have changed. Returns whether the frozen series did.
    bool fill(bool afresh);

    [[nodiscard]] QList<QPointF> solidPoints(std::size_t curve) const;
    [[nodiscard]] QList<QPointF> palePoints(std::size_t curve) const;
    [[nodiscard]] double widthOf(std::size_t curve) const;

private:
    struct Series {
        std::vector<QLineSeries*> kept;
        QLineSeries* pale = nullptr;
        QLineSeries* frozen = nullptr;
        QLineSeries* live = nullptr;
    };

    QLineSeries* addSeries(const QPen& pen);
    void replace(QLineSeries* series, const QPolygonF& points) const;
    void fillPale();
    bool fillSolid(bool afresh);
    void widenHiddenCurves();

    const Graph& m_graph;
    QChart& m_chart;
    std::vector<Series> m_series;
    double m_frozenUntil = 0;
    double m_paleUntil = 0;
};

} // namespace windfall::ui
