#pragma once

#include "physics/model/ForceKind.h"
#include "physics/model/Instant.h"

namespace windfall::physics {

/// One force on one body.
struct Load {
    int body = 0;
    ForceKind kind = ForceKind::Weight;
    std::string_view source; ///< an id in the model
    Vec2 force;              ///< N
    Vec2 point;              ///< where it acts
    double couple = 0;       ///< N·m

    [[nodiscard]] double power(const Instant& instant) const {
        return dot(force, instant.bodies[body].velocityAt(point)) + couple * instant.bodies[body].omega;
    }
};

struct NetLoad {
    Vec2 force;
    double torque = 0; ///< about the centre of mass
    /// Sums of sizes, which tell how much of the net values may be rounding error.
    double forceSizes = 0;
    double torqueSizes = 0;
};

/// Adds up the forces at one instant, and the power that they bring in or turn to heat.
struct Loads {
    std::vector<NetLoad> net; ///< for each body
    double heatRate = 0;      ///< W
    double workRate = 0;      ///< W
    /// A blend of all formulas' values. It is integrated so that steps follow them even when nothing moves.
    double formulaBlend = 0;
    bool keepsEach = false;
    std::vector<Load> each; ///< if keepsEach

    void reset(std::size_t bodyCount) {
        net.assign(bodyCount, {});
        each.clear();
        heatRate = workRate = formulaBlend = 0;
    }

    void add(const Instant& instant, const Load& load) {
        const double torque =
            cross(load.point - instant.bodies[load.body].position, load.force) + load.couple;
        NetLoad& total = net[load.body];
        total.force += load.force;
        total.torque += torque;
        total.forceSizes += std::abs(load.force.x) + std::abs(load.force.y);
        total.torqueSizes += std::abs(torque);
        if (keepsEach) {
            each.push_back(load);
        }
    }

    /// Each value gets another weight, so that equal and opposite ones do not cancel.
    void blend(double formulaValue) { formulaBlend = 0.97 * formulaBlend + formulaValue; }
};

} // namespace windfall::physics
