#pragma once

#include "physics/model/Model.h"

namespace windfall::physics {

/// The user's hold on a body: it bears the weight, and pulls like a critically damped spring.
struct Hand {
    int body = 0; ///< 0 when it holds nothing
    Vec2 target;

    void apply(const Model& model, const Instant& instant, Loads& loads) const {
        constexpr double quickness = 25; // rad/s
        if (!model.bodies[body].isFree()) {
            return;
        }
        const Motion& motion = instant.bodies[body];
        const Vec2 wanted =
            quickness * quickness * (target - motion.position) - 2 * quickness * motion.velocity;
        const Vec2 force = model.bodies[body].mass * (wanted + Vec2{0, model.world.gravity});
        loads.add(instant, {body, ForceKind::Hand, "world", force, motion.position});
        loads.workRate += dot(force, motion.velocity);
    }
};

} // namespace windfall::physics
