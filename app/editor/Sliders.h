#pragma once

#include "app/editor/Layout.h"

// Turning a field of the inspector into a parameter, which the lab shows as a slider, and back.

namespace windfall::app {

bool canBeSlider(const physics::Kind& kind, const physics::Property& field);
bool hasSlider(const Layout& layout, const Id& id, const physics::Property& field);

/// One slider sets the property of all the elements. A vector's size and direction get theirs together.
void makeSlider(Draft& draft, const Layout& layout, const Ids& ids, const physics::Property& field);
/// The value stays.
void removeSlider(Draft& draft, const Layout& layout, const Id& id, const physics::Property& field);

} // namespace windfall::app
