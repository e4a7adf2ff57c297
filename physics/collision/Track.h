#pragma once

#include "physics/collision/Shape.h"

#include <optional>

namespace windfall::physics {

/// A point at which the way through the points turns too sharply for a smooth track, if there is one.
std::optional<Vec2> hairpinOf(const std::vector<Vec2>& points);

/// A smooth curve through the points, with its free side on the left. It is made of circular arcs, so points
/// on a circle give that very circle, and three points in line give a straight.
Shape trackShape(const std::vector<Vec2>& points);

} // namespace windfall::physics
