#pragma once

#include "physics/model/Model.h"

namespace windfall::physics {

/// What can be read of all the copies of a soft body together.
struct SoftTotals {
    double mass = 0; ///< kg
    Vec2 centre;
    Vec2 velocity;        ///< of the centre of mass
    double wobble = 0;    ///< J: the kinetic energy beyond that of the centre of mass
    double elastic = 0;   ///< J
    double tension = 0;   ///< N, in the stick or thread that bears most
    double tornCount = 0; ///< of threads

    [[nodiscard]] double kinetic() const { return 0.5 * mass * dot(velocity, velocity) + wobble; }
    [[nodiscard]] double potential(double gravity) const { return mass * gravity * centre.y + elastic; }
};

/// The points of a soft body, copy after copy.
struct SoftState {
    /// Marks a thread that is torn, or that a point at the edge does not have.
    static constexpr double noThread = -1;

    std::vector<Vec2> positions;
    std::vector<Vec2> velocities;
    std::vector<int> pins;
    /// For each point of a cloth, the square of the tension in its thread, in N².
    std::vector<double> across;
    std::vector<double> down;
    SoftTotals totals;

    /// Call it after any change.
    void addUp(const SoftBody& soft);
};

/// The user's hold on some points of one soft body. It pulls their middle towards the target.
struct SoftHold {
    int body = 0;
    std::vector<int> points{}; ///< empty when it holds nothing
    Vec2 offset{};             ///< from the pointer to their middle
    Vec2 target{};
};

/// A soft body's push on a rigid one.
struct SoftLoad {
    int body = 0;
    int softBody = 0;
    Vec2 arm;      ///< from the rigid body's centre
    Vec2 normal;   ///< N
    Vec2 friction; ///< N
};

/// All the soft bodies of a state. Copies share the points, which never change.
struct SoftStates {
    std::vector<std::shared_ptr<const SoftState>> bodies;
    SoftHold hold;
    std::vector<SoftLoad> loads; ///< at the end of the latest step

    [[nodiscard]] double kinetic() const;
    [[nodiscard]] double potential(double gravity) const;
};

} // namespace windfall::physics
