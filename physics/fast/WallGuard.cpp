#include "physics/fast/WallGuard.h"

namespace windfall::physics {
namespace {

using Form = Shape::Form;

std::optional<Entry> entryIntoCircle(double radius, Vec2 from, Vec2 to) {
    const Vec2 way = to - from;
    const double towards = -dot(from, way);
    const double outside = dot(from, from) - radius * radius;
    const double discriminant = towards * towards - dot(way, way) * outside;
    if (outside < 0 || towards <= 0 || discriminant < 0) {
        return std::nullopt;
    }
    const double share = outside / (towards + std::sqrt(discriminant));
    return share <= 1 ? std::optional(Entry{from + share * way, unit(from + share * way)}) : std::nullopt;
}

std::optional<Entry> entryIntoOutline(const Shape& shape, Vec2 from, Vec2 to) {
    const std::vector<Vec2>& outline = shape.outline;
    const bool isTrack = shape.form == Form::Track;
    std::optional<Entry> entry;
    for (std::size_t index = isTrack ? 1 : 0; index < outline.size(); ++index) {
        const Vec2 start = outline[index > 0 ? index - 1 : outline.size() - 1];
        const Vec2 edge = outline[index] - start;
        const Vec2 outward = isTrack ? perpendicular(edge) : -perpendicular(edge);
        const double above = dot(outward, from - start);
        const double below = -dot(outward, to - start);
        if (above < 0 || below <= 0) {
            continue;
        }
        const Vec2 point = from + above / (above + below) * (to - from);
        if (const double along = dot(point - start, edge); along >= 0 && along <= dot(edge, edge)) {
            entry = {point, unit(outward)};
            to = point;
        }
    }
    return entry;
}

/// A body may rightly pass through a track that crosses itself.
bool loops(const Shape& shape) {
    if (shape.form != Form::Track) {
        return false;
    }
    const auto [least, most] = std::ranges::minmax_element(shape.features, {}, &Feature::course);
    return most->course - least->course > 270 * radiansPerDegree;
}

class Guard {
public:
    Guard(const Model& model, const Colliders& colliders, const Instant& before, Instant& after)
        : m_model(model), m_colliders(colliders), m_before(before), m_after(after) {}

    void keepOut(int body, int wall) {
        // The centre of a hook or a cup may lie outside it.
        const Collider& collider = m_colliders.bodies[body];
        const Shape& shape = m_model.bodies[wall].shape;
        if (collider.pieces.size() > 1) {
            return;
        }
        const auto seenFromWall = [&](const Instant& instant) {
            const Motion& frame = instant.bodies[wall];
            return turnedBack(instant.bodies[body].position - frame.position, frame.turn);
        };
        const std::optional<Entry> entry = entryInto(shape, seenFromWall(m_before), seenFromWall(m_after));
        if (!entry || loops(shape)) {
            return;
        }
        if (const Surface surface = m_model.surface(body, wall); surface.collides && !surface.isBumper()) {
            m_after.bodies[body].position =
                m_after.bodies[wall].toWorld(entry->point + collider.thickness * entry->normal);
        }
    }

    void keepOutOfAll(int body, const Neighbours& neighbours) {
        Box path;
        path.include(m_before.bodies[body].position);
        path.include(m_after.bodies[body].position);
        for (const int wall : m_colliders.obstacles) {
            if (path.meets(neighbours.rooms[wall])) {
                keepOut(body, wall);
            }
        }
        for (const int plane : m_colliders.planes) {
            keepOut(body, plane);
        }
    }

private:
    const Model& m_model;
    const Colliders& m_colliders;
    const Instant& m_before;
    Instant& m_after;
};

} // namespace

std::optional<Entry> entryInto(const Shape& shape, Vec2 from, Vec2 to) {
    if (shape.form == Form::Plane) {
        const bool enters = from.y >= 0 && to.y < 0;
        const double x = from.x + (to.x - from.x) * from.y / (from.y - to.y);
        return enters ? std::optional(Entry{{x, 0}, {0, 1}}) : std::nullopt;
    }
    return shape.form == Form::Circle ? entryIntoCircle(shape.radius, from, to)
                                      : entryIntoOutline(shape, from, to);
}

void keepOutOfWalls(const Model& model, const Colliders& colliders, const Neighbours& neighbours,
                    const Instant& before, Instant& after) {
    Guard guard(model, colliders, before, after);
    for (const NearPair& pair : neighbours.pairs) {
        if (!colliders.bodies[pair.b].free) {
            guard.keepOut(pair.a, pair.b);
        } else if (!colliders.bodies[pair.a].free) {
            guard.keepOut(pair.b, pair.a);
        }
    }
    for (const int body : model.freeBodies) {
        const Box& room = neighbours.rooms[body];
        if (!room.isEmpty() && !room.holds(Box::around(after.bodies[body].position, 0))) {
            guard.keepOutOfAll(body, neighbours);
        }
    }
}

} // namespace windfall::physics
