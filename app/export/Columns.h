#pragma once

#include "app/stage/StageSpec.h"

namespace windfall::app {

class Experiment;
struct Subject;

/// The quantities of a table, in a pupil's words. Two are the same if their formulas are.
using TableColumns = std::vector<ReadoutSpec>;

/// "Height (m)".
QString headingOf(const ReadoutSpec& column);
bool hasColumn(const TableColumns& columns, const QString& formula);
/// Appends those that are not there yet.
void addColumns(TableColumns& columns, const TableColumns& more);

/// What runs across the graph, unless that is the time, and then its curves.
TableColumns columnsOfGraph(const GraphSpec& graph);

// These need an open experiment.

/// All that can be read of a body, a link, a contact or the world.
TableColumns columnsOfSubject(const Experiment& experiment, const Subject& subject);
/// The position, velocity and acceleration of the bodies that the stage is about.
TableColumns columnsOfBodies(const Experiment& experiment);
TableColumns columnsOfEnergy(const Experiment& experiment);
TableColumns columnsOfMomentum(const Experiment& experiment);
/// Those that the scene still has after it was edited or exchanged, under the names that they have now.
TableColumns columnsThatRemain(const Experiment& experiment, const TableColumns& columns);

} // namespace windfall::app
