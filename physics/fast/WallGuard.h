#pragma once

#include "physics/fast/Neighbours.h"

namespace windfall::physics {

/// Puts back every body whose core has gone into a wall since `before`. Contacts foresee what a body's own
/// velocity does, but not a sudden blow or the squeeze of a heavy pile.
void keepOutOfWalls(const Model& model, const Colliders& colliders, const Neighbours& neighbours,
                    const Instant& before, Instant& after);

} // namespace windfall::physics
