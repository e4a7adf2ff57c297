#pragma once

#include "app/editor/Draft.h"
#include "app/stage/StageSpec.h"

// The graphs that a draft's stage lists.

namespace windfall::app {

/// A graph of one of the readings that quantitiesOf() gives.
GraphSpec graphOf(const ReadoutSpec& reading, const QString& subject);

/// The id of the graph that shows just this formula against time, or "".
QString graphShowing(const Draft& draft, const QString& formula);
/// Its id gets a number if it is taken. Returns the id.
QString addGraph(Draft& draft, const GraphSpec& graph);
void removeGraph(Draft& draft, const QString& id);

} // namespace windfall::app
