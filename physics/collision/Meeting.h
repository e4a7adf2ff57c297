#pragma once

#include "physics/collision/Collider.h"

namespace windfall::physics {

/// A place at which two bodies touch, overlap or nearly do.
struct Meeting {
    Vec2 normal; ///< from b towards a
    Vec2 armA;   ///< from each body's centre to the point on its own surface
    Vec2 armB;
    double gap = 0;
};

struct PlacedCollider {
    const Collider& collider;
    Vec2 position;
    Vec2 turn;
};

struct Search {
    double margin = 0; ///< the greatest gap that counts
    /// Those of the pair's last meetings. Of two faces that serve about as well, the last one is kept, or a
    /// pile would tremble as the choice flickered.
    std::span<const Vec2> lastNormals;
};

inline Meeting meetingOfCircles(Vec2 fromBToA, double radiusA, double radiusB) {
    const double distance = length(fromBToA);
    const Vec2 normal = distance > 0 ? (1 / distance) * fromBToA : Vec2{0, 1};
    return {normal, -radiusA * normal, radiusB * normal, distance - radiusA - radiusB};
}

/// Adds the meetings, at any depth. Body a is a circle or a polygon. Body b is
/// one too, or a plane, but is no circle unless a is.
void addMeetings(const PlacedCollider& a, const PlacedCollider& b, const Search& search,
                 std::vector<Meeting>& meetings);

/// The same for a body that is about to `travel` relative to b. The meetings are taken where it would strike,
/// so that it does not catch on a corner that it is going to miss.
void addMeetingsAhead(const PlacedCollider& a, const PlacedCollider& b, const Search& search, Vec2 travel,
                      std::vector<Meeting>& meetings);

} // namespace windfall::physics
