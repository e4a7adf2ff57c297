#pragma once

#include "ui/stage/Arrow.h"
#include "ui/stage/Tools.h"

namespace windfall::ui {

/// A place by which something on the stage can be taken hold of.
struct Grip {
    /// Where grips overlap, the earlier kind is taken. A line is that of a gate or of the zero of height.
    enum class Kind { Handle, Velocity, Body, Line };

    Kind kind;
    std::size_t index; ///< of the handle or body
    QPointF point;
    QRectF reach;

    [[nodiscard]] bool isOfTool() const { return kind == Kind::Handle || kind == Kind::Line; }
};

/// In the order in which the keys go through them, which leaves out the lines.
std::vector<Grip> gripsIn(const Picture& picture, const Tools& tools);
std::optional<Grip> gripAt(const Picture& picture, const Tools& tools, QPointF point);
/// The free body that is drawn at a point.
std::optional<std::size_t> bodyAt(const Picture& picture, QPointF point);

/// Of a body that shows one.
Arrow velocityArrow(const Picture& picture, std::size_t body, const ArrowLengths& lengths);

} // namespace windfall::ui
