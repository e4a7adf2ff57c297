#pragma once

#include "physics/model/Property.h"

#include <functional>
#include <string>

namespace windfall::physics {

struct Observation;

/// A name, looked up once: a reading, a numeric property, a parameter or `t`.
/// It serves every simulation of the scene that it came from, whatever values were set.
struct Quantity {
    std::string name;
    std::string label; ///< TRANSLATABLE; for a parameter, the label that the scene gives it
    std::string unit;
    bool settable = false;
    Range valid{};  ///< if settable
    Range slider{}; ///< if settable
    std::function<double(const Observation&)> read{};
};

} // namespace windfall::physics
