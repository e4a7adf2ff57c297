#include "ui/editor/Viewfinder.h"

#include <algorithm>

namespace windfall::ui {
namespace {

constexpr double groundPixels = 78;
constexpr double sidePixels = 60;
constexpr double narrowest = 1e-4; ///< m
constexpr double widest = 1e14;

} // namespace

Camera Viewfinder::camera(QSizeF size) const {
    const double scale = std::max(size.width(), 1.0) / m_width;
    return {size, m_anchor - Vec2{0, groundPixels / scale}, scale};
}

Camera Viewfinder::holding(Vec2 point, QSizeF size) const {
    Camera moved = camera(size);
    const Vec2 low = moved.toWorld({sidePixels / 2, size.height() - rulerRoom});
    const Vec2 high = moved.toWorld({size.width() - sidePixels / 2, barRoom});
    const Vec2 shift{std::max(point.x - high.x, 0.0) + std::min(point.x - low.x, 0.0),
                     std::max(point.y - high.y, 0.0) + std::min(point.y - low.y, 0.0)};
    moved.corner += shift;
    moved.pan = shift.x * moved.scale;
    return moved;
}

void Viewfinder::take(const Camera& camera) {
    m_anchor = camera.corner + Vec2{0, groundPixels / camera.scale};
    m_width = camera.size.width() / camera.scale;
}

void Viewfinder::pan(const Camera& from, QPointF pixels) {
    take(from);
    m_anchor += Vec2{-pixels.x(), pixels.y()} / from.scale;
}

void Viewfinder::zoom(const Camera& from, double factor, QPointF about) {
    Camera zoomed = from;
    zoomed.scale = std::clamp(from.scale * factor, from.size.width() / widest, from.size.width() / narrowest);
    zoomed.corner += from.toWorld(about) - zoomed.toWorld(about);
    take(zoomed);
}

void Viewfinder::fit(const app::Bounds& bounds, QSizeF size) {
    *this = {};
    if (bounds.isEmpty() || bounds.size() == Vec2{}) {
        return;
    }
    const QSizeF room(size.width() - 2 * sidePixels, size.height() - groundPixels - barRoom - 20);
    const double metresInPixel = std::max(bounds.size().x / room.width(), bounds.size().y / room.height());
    m_width = std::clamp(metresInPixel * size.width(), narrowest, widest);
    m_anchor = {bounds.middle().x - m_width / 2, bounds.low.y};
    if (bounds.low.y < 0) {
        // It stands on no ground, so it goes in the middle.
        m_anchor.y = bounds.middle().y - metresInPixel * room.height() / 2;
    }
}

} // namespace windfall::ui
