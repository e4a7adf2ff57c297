#include "ui/stage/soft/SoftArt.h"

#include "ui/stage/soft/Raster.h"

#include <QPainter>

#include <algorithm>

namespace windfall::ui {
namespace {

using physics::Figure;

void paintInsides(Raster& raster, const SoftView& view) {
    const Theme& theme = view.picture.theme;
    if (view.isSeenThrough()) {
        const QRgb ink = theme.colour(Ink::Text).rgb();
        for (const Figure::Edge stick : view.figure().sticks) {
            raster.stroke(view.points[stick.a], view.points[stick.b], 0.6, ink);
        }
    }
    if (view.picture.options.shows(Overlay::Vertices)) {
        const QRgb ink = theme.colour(app::ColourRole::Position).rgb();
        const QRgb rim = theme.colour(Ink::Surface).rgb();
        const double spacing = view.figure().restLength({0, 1}) * view.picture.camera.scale;
        const double radius = std::clamp(spacing / 5, 0.7, 3.5);
        for (const QPointF point : view.points) {
            if (radius > 1.5) {
                raster.dot(point, radius + 1, rim);
            }
            raster.dot(point, radius, ink);
        }
    }
}

void paintPins(Raster& raster, const physics::SoftFrame& frame, std::span<const QPointF> points) {
    for (const auto& [radius, colour] : {std::pair{4.5, 0xff2f3a4aU}, std::pair{2.5, 0xffb8c2ceU}}) {
        for (const int pin : frame.pins) {
            raster.dot(points[pin], radius, colour);
        }
    }
}

} // namespace

void paintSoftBodies(QPainter& painter, Picture& picture) {
    const std::vector<physics::SoftFrame>& frames = picture.frame().softBodies;
    const std::vector<physics::SoftLook>& looks = picture.frame().looks->softBodies;
    std::vector<QPolygonF> points(frames.size());
    QRectF covered;
    for (std::size_t body = 0; body < frames.size(); ++body) {
        points[body].reserve(std::ssize(frames[body].points));
        for (const Vec2 point : frames[body].points) {
            points[body] << picture.camera.toScreen(point);
        }
        const double thickest =
            std::ranges::max(looks[body].figure->points, {}, &Figure::Point::radius).radius;
        const double margin = 1.5 * thickest * picture.camera.scale + 6;
        if (!points[body].isEmpty()) {
            covered |= points[body].boundingRect().adjusted(-margin, -margin, margin, margin);
        }
    }
    covered &= picture.camera.viewport();
    if (covered.isEmpty()) {
        return;
    }

    Raster raster(painter, covered.toAlignedRect(), picture.art.scratch());
    const physics::SoftLook* cloth = nullptr;
    for (std::size_t body = 0; body < frames.size(); ++body) {
        const Figure& figure = *looks[body].figure;
        const std::span<const QPointF> all(points[body].constData(), points[body].size());
        for (int first = 0; first < std::ssize(all); first += figure.size()) {
            const SoftView view{picture, looks[body], frames[body], all.subspan(first, figure.size()),
                                static_cast<int>(body) + first / figure.size()};
            if (figure.form == Figure::Form::Cloth) {
                paintCloth(raster, view);
                cloth = &looks[body];
            } else {
                paintFigure(raster, view);
            }
            paintInsides(raster, view);
        }
        paintPins(raster, frames[body], all);
    }
    raster.show();
    if (cloth != nullptr && picture.options.shows(Overlay::Tension)) {
        paintTensionKey(painter, picture, *cloth);
    }
}

} // namespace windfall::ui
