#pragma once

#include "app/data/Series.h"

namespace windfall::app {

/// From rest: how far something fell in m, and in how many s.
struct Fall {
    double distance = 0;
    double time = 0;
};

struct Falls {
    std::vector<Fall> falls;
    bool tracked = false; ///< they are points of one fall, not separate drops
};

/// Reads measurements in SI units as a table of drops and their times, or else as one tracked fall, whose
/// start is found from its points. Gives `most` at most, evenly picked. Throws InputError.
Falls fallsIn(const std::vector<Series>& measured, std::size_t fewest, std::size_t most);

} // namespace windfall::app
