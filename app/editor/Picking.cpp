#include "app/editor/Picking.h"

#include "physics/soft/Nearest.h"

#include <algorithm>

namespace windfall::app {
namespace {

using Form = physics::Shape::Form;
using physics::Section;

double distanceToSegment(Vec2 point, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double share = way == Vec2{} ? 0 : std::clamp(dot(point - from, way) / dot(way, way), 0.0, 1.0);
    return length(point - from - share * way);
}

double distanceToPath(Vec2 point, const std::vector<Vec2>& path) {
    double least = HUGE_VAL;
    for (std::size_t i = 1; i < path.size(); ++i) {
        least = std::min(least, distanceToSegment(point, path[i - 1], path[i]));
    }
    return least;
}

/// By the number of edges that a ray to the right crosses.
bool encloses(const std::vector<Vec2>& outline, Vec2 point) {
    bool inside = false;
    for (std::size_t i = 0; i < outline.size(); ++i) {
        const Vec2 a = outline[i] - point;
        const Vec2 b = outline[(i + 1) % outline.size()] - point;
        inside = inside != ((a.y > 0) != (b.y > 0) && (cross(a, b) > 0) == (b.y > 0));
    }
    return inside;
}

Vec2 drawnCentre(const Layout& layout, const physics::Frame& frame, std::size_t body) {
    return frame.bodies[body].position + layout.stage().bodies[body].offset;
}

} // namespace

bool Bounds::contains(Vec2 point) const {
    return point.x >= low.x && point.x <= high.x && point.y >= low.y && point.y <= high.y;
}

void Bounds::add(Vec2 point, double radius) {
    low = {std::min(low.x, point.x - radius), std::min(low.y, point.y - radius)};
    high = {std::max(high.x, point.x + radius), std::max(high.y, point.y + radius)};
}

double distanceTo(const physics::Shape& shape, Vec2 point) {
    switch (shape.form) {
    case Form::Plane:
        return std::max(point.y, 0.0);
    case Form::Track:
        return distanceToPath(point, shape.outline);
    case Form::Polygon:
        return encloses(shape.outline, point)
                   ? 0
                   : std::min(distanceToPath(point, shape.outline),
                              distanceToSegment(point, shape.outline.back(), shape.outline.front()));
    default:
        return std::max(length(point) - shape.radius, 0.0);
    }
}

Ids bodiesAt(const Layout& layout, const physics::Frame& frame, Vec2 point, double reach) {
    std::multimap<double, Id> found;
    for (std::size_t i = frame.bodies.size(); i-- > 0;) {
        const physics::Body& body = layout.model().bodies[i + 1];
        const Vec2 away = point - drawnCentre(layout, frame, i);
        const double within =
            reach + (body.shape.form == Form::Point ? layout.stage().bodies[i].width / 2 : 0);
        if (length(away) > body.shape.reach + within) {
            continue;
        }
        const double distance =
            distanceTo(body.shape, rotated(away, physics::heading(-frame.bodies[i].angle)));
        if (distance <= within) {
            found.emplace(body.shape.form == Form::Plane ? HUGE_VAL : distance, body.id);
        }
    }
    Ids ids;
    for (const auto& entry : found) {
        ids.push_back(entry.second);
    }
    return ids;
}

Id softBodyAt(const physics::Frame& frame, Vec2 point, double reach) {
    for (std::size_t i = frame.softBodies.size(); i-- > 0;) {
        const physics::SoftLook& look = frame.looks->softBodies[i];
        if (physics::nearestOn(*look.figure, frame.softBodies[i].points, point).distance <= reach) {
            return look.id;
        }
    }
    return {};
}

Id elementAt(const Layout& layout, const physics::Frame& frame, Vec2 point, double reach) {
    const Ids holding = bodiesAt(layout, frame, point, 0);
    const bool isOnFreeBody = !holding.empty() && layout.body(holding.front())->isFree();
    for (std::size_t i = frame.links.size(); i-- > 0 && !isOnFreeBody;) {
        if (distanceToPath(point, frame.links[i].path) <= 0.7 * reach) {
            return frame.looks->links[i].id;
        }
    }
    if (Id soft = softBodyAt(frame, point, reach); !soft.empty() && !isOnFreeBody) {
        return soft;
    }
    const Ids near = bodiesAt(layout, frame, point, reach / 2);
    return near.empty() ? Id() : near.front();
}

Ids elementsWithin(const Layout& layout, const physics::Frame& frame, const Bounds& bounds) {
    Ids ids = movablesIn(layout);
    std::erase_if(ids, [&](const Id& id) {
        const Bounds own = boundsOf(layout, frame, {id});
        return layout.isPlaced(id) ? !bounds.contains(own.middle())
                                   : !bounds.contains(own.low) || !bounds.contains(own.high);
    });
    return ids;
}

Bounds boundsOf(const Layout& layout, const physics::Frame& frame, const Ids& ids) {
    Bounds bounds;
    for (const Id& id : ids) {
        const auto index = static_cast<std::size_t>(layout.index(id));
        const physics::Body* body = layout.body(id);
        if (layout.section(id) == Section::Links) {
            std::ranges::for_each(frame.links[index].path, [&](Vec2 point) { bounds.add(point); });
        } else if (layout.section(id) == Section::SoftBodies) {
            const std::vector<physics::Figure::Point>& figure = frame.looks->softBodies[index].figure->points;
            const std::vector<Vec2>& points = frame.softBodies[index].points;
            for (std::size_t i = 0; i < points.size(); ++i) {
                bounds.add(points[i], figure[i % figure.size()].radius);
            }
        } else if (body != nullptr && body->shape.form != Form::Plane) {
            const Vec2 centre = drawnCentre(layout, frame, index - 1);
            const Vec2 turn = physics::heading(frame.bodies[index - 1].angle);
            if (body->shape.outline.empty()) {
                bounds.add(centre, body->shape.radius);
            }
            for (const Vec2 corner : body->shape.outline) {
                bounds.add(centre + rotated(corner, turn));
            }
        }
    }
    return bounds;
}

Ids movablesIn(const Layout& layout) {
    Ids ids;
    for (const Draft::Entry& element : layout.draft().elements()) {
        if (layout.isPlaced(element->id) && element->kind->name != "plane") {
            ids.push_back(element->id);
        }
    }
    for (const physics::LinkLook& link : layout.frame().looks->links) {
        ids.push_back(link.id);
    }
    return ids;
}

} // namespace windfall::app
