#pragma once

#include "physics/exact/ForceProblem.h"

namespace windfall::physics {

/// Finds modes in which every row obeys its law, and leaves the problem solved in them. It starts from the
/// present modes. Returns false if there are none, as in Painlevé's paradox, or if it cannot find them.
bool findModes(ForceProblem& problem);

} // namespace windfall::physics
