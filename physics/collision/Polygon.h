#pragma once

#include "physics/collision/Shape.h"

namespace windfall::physics {

/// Drops each point that repeats the one before it.
std::vector<Vec2> withoutRepeats(std::vector<Vec2> points);
/// The points at which a closed outline really turns.
std::vector<Vec2> cornersOf(std::vector<Vec2> outline);
bool crossesItself(const std::vector<Vec2>& corners);

/// From the corners of a simple polygon, in either winding.
Shape polygonShape(std::vector<Vec2> corners);

} // namespace windfall::physics
