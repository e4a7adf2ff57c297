#pragma once

#include "physics/constraints/Constraint.h"

namespace windfall::physics {

using Island = std::vector<int>; ///< indices of rows, in rising order

/// Splits the given rows into groups that can be solved apart, since they share no free body.
std::vector<Island> islandsOf(const Model& model, std::span<const Row> rows, std::span<const int> members);
std::vector<Island> islandsOf(const Model& model, std::span<const Row> rows);

} // namespace windfall::physics
