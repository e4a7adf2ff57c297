#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

inline constexpr double longestImpulseStep = 1e-3; // s

/// The state after one impulse step, which ends by the time `latest`. It needs no modes and finds no events,
/// so it always gets on. The step is shortened until the ledger balances well.
State impulseStep(const Model& model, const State& state, double latest);

/// Begins impulse steps: resolves the impacts of this instant, and finds the forces to show.
void beginImpulseSteps(const Model& model, State& state);

} // namespace windfall::physics
