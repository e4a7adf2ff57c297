#pragma once

#include "app/compare/Measurement.h"
#include "app/stage/StageSpec.h"

// Which of a scene's quantities a measured series stands for.

namespace windfall::app {

class Experiment;

/// All that an open experiment has in a unit: the curves of its graphs, then the readings of what moves.
/// The id of a graph's curve is that of the graph.
std::vector<ReadoutSpec> tiesIn(const Experiment& experiment, const QString& unit);

/// The likeliest formula for a measurement, going by its name and by how the scene moves; empty if the scene
/// has none in its unit. It avoids those that `others` from the same recording have taken.
QString guessTie(const Measurement& measurement, const Measurements& others, const Experiment& experiment);

/// The same for a rate that was worked out from a measurement of the formula `before`.
QString tieOfRate(const Measurement& rate, const QString& before, const Experiment& experiment);

/// Whether a formula reads only upward motion.
bool isUpright(const QString& formula);

/// The index of the measurement from `first` on that tells most: a position, if there is one, and the one
/// that moves farthest.
std::size_t mostTelling(const Measurements& list, std::size_t first = 0);

/// `list`, and after it these series, each tied to a quantity. A recording whose clock was not started with
/// the motion is shifted to begin at 0. Throws InputError if there would be too many.
Measurements withImported(Measurements list, const QString& source, const std::vector<Series>& series,
                          const Experiment* experiment);

} // namespace windfall::app
