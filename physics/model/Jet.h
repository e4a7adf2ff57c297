#pragma once

namespace windfall::physics {

/// A value with its first two derivatives in time.
struct Jet {
    double value = 0;
    double rate = 0;
    double acceleration = 0;
};

} // namespace windfall::physics
