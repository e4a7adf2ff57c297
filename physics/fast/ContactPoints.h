#pragma once

#include "physics/fast/Lanes.h"
#include "physics/fast/Neighbours.h"
#include "physics/run/State.h"

namespace windfall::physics {

/// One point at which two rigid bodies press on each other, or may within the step.
struct ContactPoint {
    enum Line { NormalX, NormalY, Gap, BeltSpeed };
    enum Arms { ArmAX, ArmAY, ArmBX, ArmBY };
    enum Law { StaticFriction, KineticFriction, RollingLever, Restitution };
    enum Forces { Normal, Friction, Rolling };
    static constexpr int noColour = -1;

    int a = 0;
    int b = 0;
    int colour = noColour; ///< points of one colour share no free body, so they are solved side by side
    Quad line{};           ///< the normal points from b towards a
    Quad arms{};
    Quad law{};
    Quad forces{}; ///< on a, in the crowd's unit of mass; friction is a quarter turn from the normal

    [[nodiscard]] Vec2 normal() const { return {line[NormalX], line[NormalY]}; }
    [[nodiscard]] Vec2 armA() const { return {arms[ArmAX], arms[ArmAY]}; }
    [[nodiscard]] Vec2 armB() const { return {arms[ArmBX], arms[ArmBY]}; }
};

struct ContactPoints {
    std::vector<ContactPoint> points; ///< in the order of the neighbours
};

/// The points of the crowd's neighbours that a step of this length can reach. Those that were there in the
/// last step keep their forces and colours. It notes places on tracks in the state.
std::vector<ContactPoint> findContactPoints(const Model& model, State& state, std::span<const double> leeways,
                                            double step);

/// Adds the forces of the crowd's latest step, as they are at an instant.
void addContactLoads(const Model& model, const Instant& instant, const Crowd& crowd, Loads& loads);

} // namespace windfall::physics
