#pragma once

#include "app/compare/Measurement.h"

// What a user does to measurements.

namespace windfall::app {

/// Puts `changed` in the list. Those that were recorded with it take any new trim and time shift too.
Measurements withChange(Measurements list, std::size_t index, const Measurement& changed);

/// The rate of change of the points: velocity from position, or acceleration from velocity. At each point it
/// is the slope of the parabola through that point and its two neighbours, so it is exact for uniform
/// acceleration however uneven the times. Points at one instant count as their mean.
/// Throws InputError if there are fewer than three instants.
Measurement rateOf(const Measurement& measurement);

/// Flipped if it moves against the simulated values. A position is also shifted to start where they do.
Measurement linedUp(Measurement measurement, const Measurement& simulated);

/// With the trimmed points gone from its series.
Measurement withoutTrimmed(Measurement measurement);

} // namespace windfall::app
