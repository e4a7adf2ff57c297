#include "physics/fast/WallGuard.h"

namespace windfall::physics {
namespace {

using Form = Shape::Form;

/// Where a straight path first enters a body, in that body's frame.
struct Entry {
    Vec2 point;
    Vec2 normal;
};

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

std::optional<Entry> entryInto(const Shape& shape, Vec2 from, Vec2 to) {
    if (shape.form == Form::Plane) {
        const bool enters = from.y >= 0 && to.y < 0;
        return enters ? std::optional(Entry{from + from.y / (from.y - to.y) * (to - from), {0, 1}})
                      : std::nullopt;
    }
    return shape.form == Form::Circle ? entryIntoCircle(shape.radius, from, to)
                                      : entryIntoOutline(shape, from, to);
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
        const Collider& collider = m_colliders.bodies[body];
        const Shape& shape = m_model.bodies[wall].shape;
        const auto seenFromWall = [&](const Instant& instant) {
            const Motion& frame = instant.bodies[wall];
            return turnedBack(coreOf(body, instant) - frame.position, frame.turn);
        };
        const std::optional<Entry> entry = entryInto(shape, seenFromWall(m_before), seenFromWall(m_after));
        if (!entry || loops(shape)) {
            return;
        }
        if (const Surface surface = m_model.surface(body, wall); surface.collides && !surface.isBumper()) {
            const Vec2 outside =
                m_after.bodies[wall].toWorld(entry->point + collider.coreDepth * entry->normal);
            m_after.bodies[body].position += outside - coreOf(body, m_after);
        }
    }

    void keepOutOfAll(int body, const Neighbours& neighbours) {
        Box path;
        path.include(coreOf(body, m_before));
        path.include(coreOf(body, m_after));
        for (const int wall : m_colliders.obstacles) {
            if (path.meets(neighbours.rooms[wall])) {
                keepOut(body, wall);
            }
        }
        for (const int plane : m_colliders.planes) {
            keepOut(body, plane);
        }
    }

    [[nodiscard]] Vec2 coreOf(int body, const Instant& instant) const {
        return instant.bodies[body].toWorld(m_colliders.bodies[body].core);
    }

private:
    const Model& m_model;
    const Colliders& m_colliders;
    const Instant& m_before;
    Instant& m_after;
};

} // namespace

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
        if (!room.isEmpty() && !room.holds(Box::around(guard.coreOf(body, after), 0))) {
            guard.keepOutOfAll(body, neighbours);
        }
    }
}

} // namespace windfall::physics
