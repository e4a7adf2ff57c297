#pragma once

namespace windfall::app {

/// A fitted number and its standard uncertainty, which is infinite if the data does not fix the number.
struct Estimate {
    double value = 0;
    double uncertainty = 0;
};

} // namespace windfall::app
