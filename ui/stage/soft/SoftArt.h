#pragma once

#include "ui/stage/Picture.h"

#include <span>

namespace windfall::ui {

class Raster;

/// One figure as it is to be drawn.
struct SoftView {
    const Picture& picture;
    const physics::SoftLook& look;
    const physics::SoftFrame& frame;
    std::span<const QPointF> points; ///< on the screen
    int number = 0;                  ///< picks its colours

    [[nodiscard]] const physics::Figure& figure() const { return *look.figure; }
    /// In pixels.
    [[nodiscard]] double radius(int point) const {
        return figure().points[point].radius * picture.camera.scale;
    }
    /// Whether its fill must give way to what is inside it.
    [[nodiscard]] bool isSeenThrough() const { return picture.options.shows(Overlay::Constraints); }
};

/// All the soft bodies of the picture.
void paintSoftBodies(QPainter& painter, Picture& picture);

/// A ragdoll, a chain or a solid.
void paintFigure(Raster& raster, const SoftView& view);
void paintCloth(Raster& raster, const SoftView& view);
/// The scale of the colours that stand for a cloth's tension.
void paintTensionKey(QPainter& painter, Picture& picture, const physics::SoftLook& cloth);

} // namespace windfall::ui
