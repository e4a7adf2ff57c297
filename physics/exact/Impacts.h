#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// Applies the impulses after which none of the state's constraints is being broken, and books their heat and
/// work. Returns false if it finds none.
bool resolveImpacts(const Model& model, State& state);
/// The same for the links alone.
bool resolveLinks(const Model& model, State& state);

} // namespace windfall::physics
