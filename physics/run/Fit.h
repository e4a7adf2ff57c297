#pragma once

#include "physics/model/Model.h"

namespace windfall::physics {

/// Throws Error, naming both, if two bodies overlap by more than a slip in typing would explain.
void refuseDeepOverlaps(const Model& model, const Instant& instant);

/// Moves bodies as little as it can until none overlap and every link has its length. Velocities stay.
/// Throws Error, naming what does not fit, if it cannot; the bodies are then somewhere on the way.
void fitPositions(const Model& model, Instant& instant);

} // namespace windfall::physics
