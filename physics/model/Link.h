#pragma once

#include "physics/model/ForceLaw.h"
#include "physics/model/Row.h"

#include <span>
#include <string>

namespace windfall::physics {

/// A point of a body. A fixed point belongs to body 0, the world.
struct Anchor {
    int body = 0;
    Vec2 offset; ///< in the body's own frame

    [[nodiscard]] Vec2 point(const Instant& instant) const { return instant.bodies[body].toWorld(offset); }
    [[nodiscard]] Vec2 velocity(const Instant& instant) const {
        return instant.bodies[body].velocityAt(point(instant));
    }
    [[nodiscard]] Vec2 acceleration(const Instant& instant) const {
        return instant.bodies[body].accelerationAt(point(instant));
    }
};

/// One of the rows by which a link restricts motion.
struct LinkPart {
    RowKind kind = RowKind::Equality;
    ForceKind force = ForceKind::Tension;
    int pressedBy = -1; ///< for a grip: the part that presses it, if any
    double coefficient = 1;
};

/// Joins two anchors, by a force law, by rows, or by both.
class Link : public ForceLaw {
public:
    std::string id;
    Anchor a;
    Anchor b;
    std::vector<LinkPart> parts;

    void apply(const Model&, const Instant&, Loads&) const override {}
    [[nodiscard]] virtual Row row(int /*part*/, const Instant&) const { return {}; }
    /// In newtons, from the force of each part.
    [[nodiscard]] virtual double tension(const Instant& instant,
                                         std::span<const double> partForces) const = 0;
    [[nodiscard]] virtual std::vector<Vec2> path(const Instant& instant) const {
        return {a.point(instant), b.point(instant)};
    }
};

} // namespace windfall::physics
