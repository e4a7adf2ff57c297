#pragma once

#include "physics/fast/Neighbours.h"

namespace windfall::physics {

/// Puts back every body whose centre has gone into a wall since `before`. Contacts foresee what a body's own
/// velocity does, but not a sudden blow or the squeeze of a heavy pile.
void keepOutOfWalls(const Model& model, const Colliders& colliders, const Neighbours& neighbours,
                    const Instant& before, Instant& after);

/// Where a straight path first enters a body, all in that body's frame.
struct Entry {
    Vec2 point;
    Vec2 normal;
};

std::optional<Entry> entryInto(const Shape& shape, Vec2 from, Vec2 to);

} // namespace windfall::physics
