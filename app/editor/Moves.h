#pragma once

#include "app/editor/Seating.h"
#include "app/editor/Snap.h"

// Edits that change where things are. Each starts from `layout`, of which `draft` is a copy.

namespace windfall::app {

/// The parameter that a property is simply set to, or "".
Id sliderOf(const Draft& draft, const Id& id, std::string_view property);
/// Moves the property's slider if it has one, and otherwise replaces what was written.
void setNumber(Draft& draft, const Id& id, std::string_view property, double value);
/// Leaves alone each part that has this value already, so that its formula stays.
void setVector(Draft& draft, const Layout& layout, const Id& id, std::string_view x, std::string_view y,
               Vec2 value);

/// The ids, then the bodies that are pinned to them, and their pins.
Ids withPinned(const Layout& layout, const Ids& ids);
/// The same, with what rests on any of them that is fixed.
Ids carriedWith(const Layout& layout, const Ids& ids);

/// Of a link, the fixed points move.
void move(Draft& draft, const Layout& layout, const Ids& ids, const Placement& placement);
/// Moves them until they touch what they are near or in, as seated() says.
void moveAndSeat(Draft& draft, const Layout& layout, const Ids& ids, Vec2 shift, const Snap& snap);
/// Turns them about the first one's centre or the middle of several, and lifts one that was resting.
void turn(Draft& draft, const Layout& layout, const Ids& ids, double degrees);

/// After a body has changed its shape or angle in `draft`, puts it back on what it rested on.
void keepSeated(Draft& draft, const Layout& layout, const Id& id);
/// After the same, puts back on it what rested on it.
void keepRiders(Draft& draft, const Layout& layout, const Id& id);

} // namespace windfall::app
