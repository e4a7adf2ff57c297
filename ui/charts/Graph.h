#pragma once

#include "app/worker/Experiment.h"
#include "ui/charts/Axis.h"

#include <QRectF>

class QPainter;

namespace windfall::ui {

/// What all the graphs share.
struct GraphView {
    Range time{0, 1};
    bool slope = false;
    bool area = false;
    bool secret = false; ///< the values would give an answer away
};

/// One graph: what it plots, and where its values lie on the screen.
struct Graph {
    const app::Experiment& experiment;
    app::GraphSpec spec;
    GraphView view{};
    Axis x{};
    Axis y{};
    QRectF area{0, 0, 1, 1}; ///< px

    [[nodiscard]] QString xFormula() const { return spec.against ? spec.against->value : QString(); }
    [[nodiscard]] QPointF pixelsPerUnit() const {
        return {area.width() / x.span(), area.height() / y.span()};
    }
    [[nodiscard]] QPointF toScreen(QPointF value) const {
        return {area.left() + (value.x() - x.min) * pixelsPerUnit().x(),
                area.bottom() - (value.y() - y.min) * pixelsPerUnit().y()};
    }
    /// A curve's exact point at the instant that is shown.
    [[nodiscard]] QPointF pointNow(const app::CurveSpec& curve) const {
        return {spec.against ? experiment.measured(spec.against->value) : experiment.time(),
                experiment.measured(curve.value)};
    }
    /// A curve's points, without those that are not numbers.
    [[nodiscard]] QPolygonF pointsOf(const app::CurveSpec& curve, app::Samples samples) const;
};

// What is drawn under and over the curves.

void paintAxes(QPainter& painter, const Graph& graph);
void paintCursor(QPainter& painter, const Graph& graph);
/// The tangent and the shaded area with their values, and the numbers of the kept runs.
void paintAnnotations(QPainter& painter, const Graph& graph);
/// The shape that tells a graph's curves apart without colour.
void paintMarker(QPainter& painter, QPointF centre, std::size_t curve, const QColor& colour);

/// The slope or area at the cursor in words, or nothing.
QString slopeText(const Graph& graph, const app::CurveSpec& curve);
QString areaText(const Graph& graph, const app::CurveSpec& curve);

} // namespace windfall::ui
