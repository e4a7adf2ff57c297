#pragma once

#include "app/compare/Measurement.h"
#include "ui/charts/Graph.h"

namespace windfall::ui {

/// A measurement on a graph. Where there are more points than pixels, each column of pixels gets one bar
/// from its least value to its greatest, which is found again only when the time axis changes.
class MeasuredPoints {
public:
    /// `index` picks the colour and the shape.
    MeasuredPoints(app::Measurement measurement, std::size_t index)
        : m_measurement(std::move(measurement)), m_index(index) {}

    [[nodiscard]] const app::Measurement& measurement() const { return m_measurement; }
    [[nodiscard]] std::size_t index() const { return m_index; }
    [[nodiscard]] QString name() const { return m_measurement.name(); }
    [[nodiscard]] app::ColourRole colour() const;

    /// Of all its time. See app::Measurement::outline().
    [[nodiscard]] QPolygonF outline(int columns) const;
    /// The points that are drawn for some time, in the axes' units.
    [[nodiscard]] const std::vector<QPointF>& within(Range time, int columns) const;
    void paint(QPainter& painter, const Graph& graph, bool pale = false) const;

private:
    app::Measurement m_measurement;
    std::size_t m_index;
    mutable std::vector<QPointF> m_points;
    mutable std::tuple<double, double, int> m_pointsFor{0, 0, 0};
};

/// Those of the experiment that measure one of a graph's curves against time, counted from its zero of
/// height.
std::vector<MeasuredPoints> measuredPointsOf(const Graph& graph);

app::ColourRole colourOfMeasurement(std::size_t index);
/// A hollow shape, so that a measured point is never taken for a curve's marker.
void paintMeasuredMarker(QPainter& painter, QPointF centre, std::size_t index, double radius = 4.5);

} // namespace windfall::ui
