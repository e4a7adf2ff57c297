#pragma once

#include "physics/exact/Dynamics.h"
#include "physics/run/Step.h"

namespace windfall::physics {

// Each gives a step that ends by the time `latest`, and has not yet been searched for events.

/// Dormand–Prince, as long as its error allows. It notes its tries, and the next size to try, in the state.
Step adaptiveStep(const Model& model, State& state, double latest, Dynamics& dynamics);
/// One step of the world's simple integrator, with straight lines between its points.
Step simpleStep(const Model& model, const State& state, double latest, Dynamics& dynamics);

} // namespace windfall::physics
