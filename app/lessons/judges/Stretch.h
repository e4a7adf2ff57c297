#pragma once

#include "app/lessons/judges/Trace.h"

#include <span>

namespace windfall::app {

/// The columns from `first` to `last`, both included.
struct Columns {
    int first = 0;
    int last = traceColumns - 1;
};

/// The parts into which marks cut a trace. `cuts` are places from 0 to 1, in order.
std::vector<Columns> partsBetween(const std::vector<double>& cuts);

/// What the eye takes from one part of a trace, with the tremor averaged out. All are in lengths of the axis.
struct Stretch {
    double mean = 0;
    double start = 0;
    double end = 0;
    double rise = 0; ///< of the best straight line
    double bow = 0;  ///< how far the middle of the best parabola lies above its chord
    double hump = 0; ///< how far it climbs above both ends
    double dip = 0;  ///< how far it sinks below both ends
    int turns = 0;   ///< from rising to falling, or back
};

/// Leaves out the columns next to a mark, where a hand rounds a corner or leans a jump.
Stretch stretchOf(const Trace& trace, Columns part);

} // namespace windfall::app
