#pragma once

#include "app/editor/Layout.h"

// What lies at a point. `frame` is the layout's own, or a later one of its run.

namespace windfall::app {

struct Bounds {
    Vec2 low{HUGE_VAL, HUGE_VAL};
    Vec2 high{-HUGE_VAL, -HUGE_VAL};

    [[nodiscard]] bool isEmpty() const { return low.x > high.x; }
    [[nodiscard]] Vec2 size() const { return high - low; }
    [[nodiscard]] Vec2 middle() const { return (low + high) / 2; }
    [[nodiscard]] bool contains(Vec2 point) const;
    void add(Vec2 point, double radius = 0);
};

/// From a point in the shape's own frame; 0 inside it.
double distanceTo(const physics::Shape& shape, Vec2 point);

/// The bodies within `reach` of a point: those that hold it first, front to back, and planes last.
Ids bodiesAt(const Layout& layout, const physics::Frame& frame, Vec2 point, double reach);
/// The soft body within `reach` of a point, or "".
Id softBodyAt(const physics::Frame& frame, Vec2 point, double reach);
/// The body or link that a click means, or "".
Id elementAt(const Layout& layout, const physics::Frame& frame, Vec2 point, double reach);
/// The bodies whose centres lie inside, and the links that lie wholly inside. Planes never do.
Ids elementsWithin(const Layout& layout, const physics::Frame& frame, const Bounds& bounds);

/// Of bodies and links, where they are drawn. Planes count for nothing.
Bounds boundsOf(const Layout& layout, const physics::Frame& frame, const Ids& ids);
/// All that can be moved: everything placed but the planes, and then the links.
Ids movablesIn(const Layout& layout);

} // namespace windfall::app
