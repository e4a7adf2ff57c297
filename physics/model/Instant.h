#pragma once

#include "physics/model/Vec2.h"

#include <vector>

namespace windfall::physics {

struct BodyState {
    Vec2 position;
    double angle = 0; ///< rad
    Vec2 velocity;
    double omega = 0;
};

/// A body's state, with what is derived from it.
struct Motion : BodyState {
    Vec2 turn{1, 0}; ///< heading(angle)
    /// Known beforehand only for a driven body, and 0 for the rest.
    Vec2 acceleration;
    double alpha = 0;

    [[nodiscard]] Vec2 toWorld(Vec2 local) const { return position + rotated(local, turn); }
    /// Of the piece of the body that is at `point`.
    [[nodiscard]] Vec2 velocityAt(Vec2 point) const {
        return velocity + omega * perpendicular(point - position);
    }
    [[nodiscard]] Vec2 accelerationAt(Vec2 point) const {
        const Vec2 arm = point - position;
        return acceleration + alpha * perpendicular(arm) - omega * omega * arm;
    }
};

/// Where everything is at one time.
struct Instant {
    double time = 0;
    /// When the step began. Forces switch on and off only between steps, so they go by this.
    double since = 0;
    std::vector<Motion> bodies;
};

} // namespace windfall::physics
