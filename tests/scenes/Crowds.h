#pragma once

#include "physics/model/Scene.h"
#include "physics/run/Frame.h"

namespace windfall::tests {

/// A crowd on a floor at y = 0, in plain numbers, so that any engine can build the same one.
struct Crowd {
    static constexpr double friction = 0.5;

    double radius = 0; ///< m, if they are circles
    double side = 0;   ///< m, if they are boxes
    double walls = 0;  ///< m from the middle; 0 for none
    std::vector<physics::Vec2> places;

    /// Each has a density of 1 kg/m².
    [[nodiscard]] double mass() const { return physics::pi * radius * radius + side * side; }
    [[nodiscard]] physics::Scene scene() const;
};

/// Circles of radius 0.1 m in staggered rows, a little apart, between two walls.
Crowd circlePile(int count, int across);
/// Boxes of 0.5 m, standing on each other. The last is the top one.
Crowd pyramid(int rows);

struct Pose {
    physics::Vec2 position;
    double angle = 0;
};

/// The deepest that two of a crowd reach into each other, or one into the floor or a wall, in metres.
double worstOverlap(const Crowd& crowd, std::vector<Pose> poses);
/// Those of the free bodies.
std::vector<Pose> posesIn(const physics::Frame& frame);

} // namespace windfall::tests
