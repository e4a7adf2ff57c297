#include "physics/fast/Cadence.h"

#include "physics/collision/Collider.h"
#include "physics/soft/Weave.h"

#include <bit>

namespace windfall::physics {
namespace {

constexpr double frame = 1.0 / 60; // s
constexpr int mostSteps = 16;      // in a frame

/// Contacts yield in proportion to gravity and the square of the substep, so small bodies need shorter ones.
double finenessFor(const Model& model, const Colliders& colliders) {
    constexpr double usualThickness = 0.1; // m
    constexpr double usualGravity = 9.81;  // m/s²
    const double gravity = std::max(std::abs(model.world.gravity), usualGravity / 4);
    const double need = std::sqrt(usualThickness / colliders.typicalThickness * gravity / usualGravity);
    return std::clamp(need, 1.0, static_cast<double>(mostSteps));
}

int softSubstepsFor(const Model& model) {
    constexpr int fewest = 32;
    constexpr double most = 128;
    int substeps = fewest;
    for (const SoftBody& soft : model.softBodies) {
        if (soft.isCloth()) {
            substeps = std::max(substeps,
                                static_cast<int>(std::ceil(std::min(frame / longestSubstepFor(soft), most))));
        }
    }
    return (substeps + 7) / 8 * 8;
}

/// A power of two up to 8, so that the substep stays as it is.
int softStepsFor(const SoftStates& states) {
    constexpr double longestTravel = 0.12; // m
    double fastest = 0;
    for (const auto& body : states.bodies) {
        for (const Vec2 velocity : body->velocities) {
            fastest = std::max(fastest, dot(velocity, velocity));
        }
    }
    const double steps = std::clamp(std::ceil(std::sqrt(fastest) * frame / longestTravel), 1.0, 8.0);
    return static_cast<int>(std::bit_ceil(static_cast<unsigned>(steps)));
}

} // namespace

Cadence::Cadence(const Model& model, const State& state) {
    constexpr int usualSubsteps = 4; // in a frame
    // With fewer bodies than this, there is time to spare for finer steps.
    constexpr int busyBodies = 400;

    const double fineness = finenessFor(model, *state.crowd->colliders);
    int steps = static_cast<int>(fineness);
    int inFrame = static_cast<int>(std::ceil(usualSubsteps * fineness));
    if (model.softBodies.empty()) {
        steps = std::max(steps, std::min(busyBodies / static_cast<int>(model.bodies.size()), mostSteps));
        inFrame = std::max(inFrame, steps * usualSubsteps);
    } else {
        steps = std::max(steps, softStepsFor(state.soft));
        inFrame = std::max(inFrame, softSubstepsFor(model));
    }
    step = frame / (steps * state.crowd->refinement);
    substeps = (inFrame + steps - 1) / steps;
}

} // namespace windfall::physics
