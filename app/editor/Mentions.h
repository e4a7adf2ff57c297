#pragma once

#include "app/editor/Draft.h"

#include <functional>
#include <set>

// Elements and the stage mention other elements by id: in formulas, at the ends of links, and as keys.

namespace windfall::app {

using IdSet = std::set<Id>;
/// For each id, the text that takes its place.
using Replacements = std::map<Id, std::string>;

IdSet mentionedBy(const physics::Element& element);
IdSet mentionedByStage(const Json& stage);

/// A formula that becomes a plain number is kept as one. The element's own id stays.
physics::Element withReplacements(physics::Element element, const Replacements& replacements);
Json withReplacements(Json stage, const Replacements& replacements);

/// Takes out each button that sets one of the ids.
void forgetButtons(Json& stage, const IdSet& ids);
/// Takes out each curve, graph, prop and other entry that mentions one of the ids.
void forgetInStage(Json& stage, const IdSet& ids);

} // namespace windfall::app
