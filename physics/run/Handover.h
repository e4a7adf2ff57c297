#pragma once

#include "physics/model/Model.h"

// When the fast solver takes a run.

namespace windfall::physics {

/// Whether a scene has too many bodies or links for the exact solver even to try.
bool isCrowd(const Model& model);
/// From the start.
bool needsFastSolver(const Model& model);
/// For good, as soon as the exact solver is in trouble.
bool mayUseFastSolver(const Model& model);

} // namespace windfall::physics
