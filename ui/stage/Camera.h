#pragma once

#include "app/worker/Experiment.h"
#include "ui/stage/StageOptions.h"

#include <QRectF>

namespace windfall::ui {

using physics::Vec2;

/// Maps metres, with y up, to pixels, with y down.
struct Camera {
    QSizeF size;
    Vec2 corner;      ///< the point at the bottom left
    double scale = 1; ///< pixels to the metre
    double pan = 0;   ///< how far it has moved across since the start, in pixels
    double zeroX = 0; ///< where positions across count from: that of the body it is fixed to
    double rise = 0;  ///< how far that body has risen since the start, m

    [[nodiscard]] QPointF toScreen(Vec2 point) const;
    [[nodiscard]] Vec2 toWorld(QPointF point) const;
    [[nodiscard]] QRectF viewport() const { return {QPointF(), size}; }
};

/// Room at the stage's edges, in pixels.
inline constexpr double barRoom = 46;
inline constexpr double rulerRoom = 30;

/// The camera depends on the instant alone, so that a rewind also brings back the view.
Camera cameraFor(const app::Experiment& experiment, const StageOptions& options, QSizeF size);

/// A body's bounding box about its centre, before it is turned. In metres, with y up.
QRectF ownBox(const physics::BodyLook& look, const app::BodySpec& spec);

} // namespace windfall::ui
