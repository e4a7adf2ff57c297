#include "app/editor/Outlines.h"

#include "app/editor/Moves.h"

#include <algorithm>

namespace windfall::app {

Vec2 Ramp::top() const {
    return toe + Vec2{run, std::abs(run) * std::tan(degrees * physics::radiansPerDegree)};
}

QString Ramp::description() const {
    return QCoreApplication::translate("Outlines", "%1, base %2")
        .arg(inUnit(degrees, "°"), inUnit(std::abs(run), "m"));
}

Ramp rampTowards(Vec2 toe, Vec2 top, const Snap& snap) {
    const Vec2 way = top - toe;
    const double base = std::max(snap.distance(std::abs(way.x)), snap.step());
    return {toe, std::copysign(base, way.x),
            std::clamp(snap.degrees(std::atan2(way.y, std::abs(way.x))), 1.0, 85.0)};
}

std::optional<Ramp> rampOf(const Layout& layout, const Id& id) {
    const physics::Body* body = layout.body(id);
    const std::vector<Vec2> corners = body != nullptr ? layout.points(id, "points") : std::vector<Vec2>();
    if (corners.size() != 3 || body->shape.form != physics::Shape::Form::Polygon || body->start.angle != 0 ||
        corners[0].y != corners[1].y || corners[1].x != corners[2].x || corners[2].y <= corners[1].y) {
        return std::nullopt;
    }
    const Vec2 way = corners[2] - corners[0];
    const double degrees = std::atan2(way.y, std::abs(way.x)) / physics::radiansPerDegree;
    return Ramp{toWorld(*body, corners[0]), way.x, std::round(degrees * 1e8) / 1e8};
}

Vec2 centroidOf(const std::vector<Vec2>& corners) {
    double area = 0;
    Vec2 moment;
    for (std::size_t i = 2; i < corners.size(); ++i) {
        const Vec2 a = corners[i - 1] - corners.front();
        const Vec2 b = corners[i] - corners.front();
        area += cross(a, b);
        moment += cross(a, b) / 3 * (a + b);
    }
    return corners.front() + (area == 0 ? Vec2{} : moment / area);
}

void setOutline(Draft& draft, const Layout& layout, const Id& id, std::vector<Vec2> points) {
    const physics::Body& body = *layout.body(id);
    for (Vec2& point : points) {
        point = toOwn(body, point);
    }
    const Vec2 centre = body.shape.form == physics::Shape::Form::Polygon ? centroidOf(points) : Vec2{};
    for (Vec2& point : points) {
        point -= centre;
    }
    draft.set(id, "points", written(points));
    setVector(draft, layout, id, "x", "y", toWorld(body, centre));
    keepAttached(draft, layout, id, {}, centre);
    keepRiders(draft, layout, id);
}

void keepAttached(Draft& draft, const Layout& layout, const Id& id, Vec2 stretch, Vec2 ownShift) {
    for (const Draft::Entry& element : layout.draft().elements()) {
        for (const auto& [end, key] :
             {std::pair("a", "a_offset"), std::pair("b", "b_offset"), std::pair("body", "offset")}) {
            if (!element->values.contains(end) || element->kind->find(key) == nullptr ||
                layout.reference(element->id, end) != id) {
                continue;
            }
            const Vec2 offset = layout.point(element->id, key);
            const bool staysPut = element->kind->name == "pin" || (stretch == Vec2{} && offset != Vec2{});
            const Vec2 moved =
                staysPut ? offset - ownShift : Vec2{offset.x * stretch.x, offset.y * stretch.y};
            if (moved != offset) {
                draft.set(element->id, key, written(moved));
            }
        }
    }
}

} // namespace windfall::app
