#pragma once

#include "app/editor/Picking.h"
#include "app/editor/Snap.h"
#include "ui/stage/Picture.h"

// What the editor draws over the scene.

namespace windfall::ui {

/// A larger selection gets one band round it.
inline constexpr std::size_t mostOutlined = 60;

/// The picture's frame must be of the layout's scene.
void paintSelection(QPainter& painter, Picture& picture, const app::Layout& layout, const app::Ids& ids);
void paintHandles(QPainter& painter, Picture& picture, const app::Layout& layout, const app::Id& id,
                  const app::Snap& snap);
/// Starting velocities, forces and impulses, at the scale at which they are dragged.
void paintEditArrows(QPainter& painter, Picture& picture, const app::Layout& layout,
                     const app::Ids& selection);
/// What a scene has but its bodies do not show: pins and the wind.
void paintFittings(QPainter& painter, Picture& picture, const app::Layout& layout);

/// A dashed line through the points of a gesture.
void paintGuide(QPainter& painter, const Picture& picture, const std::vector<Vec2>& points);
void paintBand(QPainter& painter, const Picture& picture, const app::Bounds& bounds);
void paintCrosshair(QPainter& painter, const Picture& picture, Vec2 point);
void paintReadout(QPainter& painter, Picture& picture, Vec2 point, const QString& text);

} // namespace windfall::ui
