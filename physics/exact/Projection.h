#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// Removes the drift from the gaps of the held constraints, and lifts open ones out of any overlap.
void projectPositions(const Model& model, State& state);

/// Brings the rate of every constraint that is still to 0, as an inelastic impact would.
/// Returns the greatest rate that it removed.
double projectVelocities(const Model& model, State& state);

} // namespace windfall::physics
