#pragma once

#include "app/stage/ColourRole.h"
#include "ui/charts/Axis.h"

#include <QString>

#include <vector>

class QPainter;

namespace windfall::ui {

struct Graph;

/// A graph as a plain value, which can be drawn on any painter: a page, an image or a drawing.
struct StillGraph {
    struct Curve {
        /// They can be told apart without colour.
        enum class Style { Solid, Dashed, Dotted, DashDotted, Broad, Thin, Crosses };

        QPolygonF points; ///< in the axes' units
        QString name{};
        std::optional<app::ColourRole> colour{};
        Style style = Style::Solid;

        /// Of the curves of one graph, in turn.
        static Style styleOf(std::size_t index) { return static_cast<Style>(index % 4); }
    };
    /// An upright line with a name.
    struct Mark {
        double at;
        QString name;
    };

    QString upTitle;
    QString acrossTitle;
    Axis x{};
    Axis y{};
    std::vector<Curve> curves{};
    std::vector<Mark> marks{};
    bool numbered = true; ///< or else the pupil chooses the scales
};

/// The run so far, the kept runs and the measurements.
StillGraph stillOf(const Graph& graph);

/// Round axes that hold zero and all the points.
void fitAxes(StillGraph& graph);

/// In the current theme, from the painter's origin.
void paintGraph(QPainter& painter, const StillGraph& graph, QSizeF size);

} // namespace windfall::ui
