#pragma once

#include "app/editor/Gesture.h"

// The makers of links, and of pair contacts.

namespace windfall::app {

/// One end of a link, or the place at which a force acts.
struct Hold {
    Id body;     ///< empty for a fixed point
    Vec2 offset; ///< in the body's own frame
    Vec2 point;
};

/// On a free body it is drawn to the centre, a corner or the middle of an edge. Anywhere else it keeps a
/// round distance and angle from `other`, or lies on the grid.
Hold holdAt(const Layout& layout, Vec2 point, const Snap& snap, std::optional<Vec2> other = {});
/// Throws InputError if a gesture starts or ends on a soft body, which no link or force can hold.
void refuseSoftEnds(const Gesture& gesture);
/// `end` is "a" or "b".
void setEnd(Draft& draft, const Id& link, const std::string& end, const Hold& hold);

/// For "spring", "rod" or "rope", from one end to the other.
Maker linkMaker(std::string_view type);
/// From a body, over the second point, to a body. Legs that nearly hang, or nearly run along the surface that
/// their body rests on, do so exactly.
Made joinByPulley(Draft& draft, const Gesture& gesture);
/// A click pins a body to what is behind it. A drag carries that point of it to another, and pins it there.
Made joinByPin(Draft& draft, const Gesture& gesture);

/// The contact of two bodies. A new one starts as their materials mix.
Id contactOf(Draft& draft, const Layout& layout, const Id& a, const Id& b);

} // namespace windfall::app
