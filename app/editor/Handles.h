#pragma once

#include "app/editor/Gesture.h"

namespace windfall::app {

/// A place by which the selected element is changed.
struct Handle {
    enum class Kind { Arrow, Turn, Radius, BoxCorner, RampTop, OutlinePoint, SoftCorner, LinkEnd, Wheel };

    Kind kind;
    Vec2 point;
    std::size_t index = 0; ///< among those of its kind
};

/// Where two overlap, the earlier is taken.
std::vector<Handle> handlesOf(const Layout& layout, const Id& id, const Snap& snap);

/// Drags a handle of the gesture's layout. Returns the new size or angle in words.
QString dragHandle(Draft& draft, const Id& id, const Handle& handle, const Gesture& gesture);

} // namespace windfall::app
