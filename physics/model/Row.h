#pragma once

#include "physics/model/Loads.h"

namespace windfall::physics {

enum class RowKind {
    Equality,   ///< keeps its gap at 0
    Unilateral, ///< keeps its gap from going below 0, and only pushes it open
    Grip,       ///< keeps its rate at 0 if a bounded force can, and otherwise opposes it
};

/// What a unit of a row's force does to one body.
struct RowEnd {
    int body = 0;
    Vec2 linear;
    double angular = 0;
    Vec2 point; ///< where it acts

    /// A force along `direction` at `point`.
    static RowEnd pushing(const Instant& instant, int body, Vec2 point, Vec2 direction) {
        return {body, direction, cross(point - instant.bodies[body].position, direction), point};
    }

    /// What `amount` of the row's force does to the body.
    [[nodiscard]] Load load(const Instant& instant, ForceKind kind, std::string_view source,
                            double amount) const {
        const double couple = angular - cross(point - instant.bodies[body].position, linear);
        return {body, kind, source, amount * linear, point, amount * couple};
    }

    [[nodiscard]] double rate(const BodyState& state) const {
        return dot(linear, state.velocity) + angular * state.omega;
    }
};

/// One direction in which motion is restricted, at one instant: a row of the Jacobian.
struct Row {
    RowEnd a;
    RowEnd b;
    double gap = 0;    ///< m
    double target = 0; ///< the rate that a motor or a belt asks for
    double bias = 0;   ///< the change of rate per second, if no free body accelerated
    double load = 0;   ///< for a grip: what presses it, besides other rows

    [[nodiscard]] double rate(const Instant& instant) const {
        return a.rate(instant.bodies[a.body]) + b.rate(instant.bodies[b.body]) - target;
    }

    /// The same restriction, measured the other way.
    [[nodiscard]] Row reversed() const {
        return {{a.body, -a.linear, -a.angular, a.point},
                {b.body, -b.linear, -b.angular, b.point},
                -gap,
                -target,
                -bias,
                load};
    }

    /// The turning of one body relative to another.
    static Row turning(const Instant& instant, int a, int b, Vec2 point) {
        return {.a = {a, {}, 1, point},
                .b = {b, {}, -1, point},
                .bias = instant.bodies[a].alpha - instant.bodies[b].alpha};
    }
};

} // namespace windfall::physics
