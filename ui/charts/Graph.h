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
    QRectF area{0, 0, 1, 1};             ///< px
    std::optional<std::size_t> picked{}; ///< by the user, to measure it alone

    /// The one curve whose slope and area are shown, if not all are: at first, many labels give way to one.
    [[nodiscard]] std::optional<std::size_t> measuredAlone() const {
        const bool isCrowded = spec.curves.size() > (view.slope && view.area ? 2 : 4);
        return isCrowded ? picked.value_or(0) : picked;
    }
    [[nodiscard]] QString xFormula() const { return spec.against ? spec.against->value : QString(); }
    [[nodiscard]] QString xUnit() const { return spec.against ? spec.against->unit : QStringLiteral("s"); }
    /// Those that a curve needs to cross the time that is in view.
    [[nodiscard]] app::Samples inView(app::Samples samples) const {
        return app::spanning(samples, view.time.min, view.time.max);
    }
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
/// The cursor's line and, if there are several curves, their markers here and there along them.
void paintCursor(QPainter& painter, const Graph& graph);
/// Each curve's marker at the instant that is shown.
void paintPointsNow(QPainter& painter, const Graph& graph);
/// The tangent and the shaded area with their values, and the numbers of the kept runs.
void paintAnnotations(QPainter& painter, const Graph& graph);
/// The shape that tells a graph's curves apart without colour.
void paintMarker(QPainter& painter, QPointF centre, std::size_t curve, const QColor& colour);

/// Each curve's value at the cursor. A total and its parts are rounded so that they add up.
QStringList figuresNow(const app::Experiment& experiment, const app::GraphSpec& spec, double scale);

/// The slope or area at the cursor in words, or nothing.
QString slopeText(const Graph& graph, const app::CurveSpec& curve);
QString areaText(const Graph& graph, const app::CurveSpec& curve);

} // namespace windfall::ui
