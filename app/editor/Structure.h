#pragma once

#include "app/editor/Layout.h"

// Edits that change which elements there are, and keep every reference to them true.

namespace windfall::app {

/// Whatever cannot do without them goes too: links, forces, contacts, curves, and sliders that nothing else
/// uses. A parameter leaves its value behind in each formula. The world stays.
Draft without(const Layout& layout, const Ids& ids);

/// Throws InputError if the new id is taken, and physics::Error if it cannot be one.
void rename(Draft& draft, const Id& id, const Id& newId);

/// A scene of just these elements, with what joins and pushes them, their sliders and their pictures.
Draft excerpt(const Layout& layout, const Ids& ids);
/// Adds all but the world of `clip`, under new ids where theirs are taken. Returns the ids, in order.
Ids insert(Draft& draft, const Draft& clip);

/// Sets a key of a body's entry in the stage; null takes it out.
void setLook(Draft& draft, const Id& body, const std::string& key, const Json& value);
/// The bodies that get arrows.
Ids bodiesWithArrows(const Layout& layout);
void showArrows(Draft& draft, const Layout& layout, const Id& body, bool shown);

} // namespace windfall::app
