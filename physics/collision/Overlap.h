#pragma once

#include "physics/collision/Touch.h"

namespace windfall::physics {

/// A place at which two bodies press into each other, or nearly do. Its depth is −touch.gap.
struct Overlap {
    Touch touch;
    /// Moving body a at the point widens the gap at this rate. It leans off the normal where the point is not
    /// a corner, but slides along an edge.
    Vec2 gradient;
};

/// For bumpers and for bodies that start inside each other. Unlike touches, these hold at any depth.
/// Those within `distance` of contact are among them.
std::vector<Overlap> overlapsOf(const Model& model, const Instant& instant, BodyPair pair, double distance);

} // namespace windfall::physics
