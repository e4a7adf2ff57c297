#pragma once

#include "app/editor/Picking.h"
#include "ui/stage/Camera.h"

namespace windfall::ui {

/// The part of the world that the user has panned and zoomed to. When the stage changes size, the same width
/// stays in view and the ground stays as far from the bottom.
class Viewfinder {
public:
    [[nodiscard]] Camera camera(QSizeF size) const;
    /// The same, but moved as little as keeps a point well in view.
    [[nodiscard]] Camera holding(Vec2 point, QSizeF size) const;

    /// These two start from what is on show.
    void pan(const Camera& from, QPointF pixels);
    void zoom(const Camera& from, double factor, QPointF about);
    void fit(const app::Bounds& bounds, QSizeF size);

private:
    void take(const Camera& camera);

    Vec2 m_anchor{-1, 0}; ///< at the left edge, a little above the bottom
    double m_width = 8;   ///< m
};

} // namespace windfall::ui
