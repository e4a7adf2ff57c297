#pragma once

#include "physics/model/Formula.h"
#include "physics/run/Quantity.h"

namespace windfall::physics {

/// A formula in any quantities, such as "crate.mass * crate.ax", or a condition, such as "ball.vy < 0".
struct Expression {
    Formula formula;
    std::vector<Quantity> variables; ///< in the order of formula.names()
};

} // namespace windfall::physics
