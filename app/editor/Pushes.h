#pragma once

#include "app/editor/Gesture.h"

// What is set by dragging an arrow: velocities, forces, impulses and the wind.

namespace windfall::app {

/// Two properties that make a vector.
struct ArrowKindInfo {
    std::string_view x;
    std::string_view y;
    const char* unit;
    double pixelsPerUnit; ///< unless the arrow would be too long
    ColourRole colour;
};

/// A vector of an element, as it is drawn while building.
struct EditArrow {
    Id id;
    const ArrowKindInfo* kind;
    Vec2 tail;
    Vec2 value;

    [[nodiscard]] double pixelsPerUnit() const;
    [[nodiscard]] Vec2 tip(const Snap& snap) const { return tail + pixelsPerUnit() * snap.pixel * value; }
};

/// The velocity of a free body, a force or an impulse. Nothing for one that varies, or anything else.
std::optional<EditArrow> arrowOf(const Layout& layout, const Id& id);
/// Every force and impulse, and the first few velocities that are not zero.
std::vector<EditArrow> arrowsIn(const Layout& layout);

struct Polar {
    double size = 0;
    double degrees = 0;
};

/// Of an element that has an arrow.
Polar polarOf(const Layout& layout, const Id& id);
/// The parameters of its size and its direction, if that is how it is written; otherwise none.
Ids polarSlidersOf(const Draft& draft, const EditArrow& arrow);
void setPolarSliders(Draft& draft, const EditArrow& arrow, const Ids& sliders);
void setArrow(Draft& draft, const Layout& layout, const EditArrow& arrow, Polar value);
/// Sets a round value that puts the arrow's tip near a point. Returns it in words.
QString aim(Draft& draft, const Layout& layout, const EditArrow& arrow, Vec2 point, const Snap& snap);

/// From a body, the way that it is to be pushed. A click pushes to the right.
Made addForce(Draft& draft, const Gesture& gesture);
Made addImpulse(Draft& draft, const Gesture& gesture);
/// Also gives the world air, if it has none.
Made blowWind(Draft& draft, const Gesture& gesture);

} // namespace windfall::app
