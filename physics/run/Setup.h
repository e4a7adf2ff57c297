#pragma once

#include "physics/model/Scene.h"
#include "physics/run/Frame.h"
#include "physics/run/State.h"

namespace windfall::physics {

/// A scene and what is made from it. It never changes, so copies of a run share it.
struct Setup {
    Scene scene;
    Model model;
    std::shared_ptr<const Looks> looks;

    /// Throws Error.
    explicit Setup(Scene written, const Model* previous = nullptr);
};

/// The bodies as the scene has them, parted where they overlap a little. Throws Error.
State startingState(const Model& model);

/// The soft bodies as the scene has them. It solves nothing, and throws nothing.
std::vector<SoftFrame> softFramesAsWritten(const Setup& setup);

/// Carries a state over to a changed setup, and books the energy that this makes as outside work.
/// `names` are what was set. Throws Error, and may then have changed the state.
void carryOver(const Setup& before, const Setup& after, const std::vector<std::string>& names, State& state);

/// Makes the bodies fit after something outside has moved them, and books the work since they had
/// `energyBefore`.
void refit(const Model& model, State& state, double energyBefore);

/// Applies the impulses that are due at the state's time.
void applyImpulsesDue(const Model& model, State& state);

} // namespace windfall::physics
