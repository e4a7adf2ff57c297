#pragma once

#include <optional>
#include <vector>

namespace windfall::physics {

/// Finds z ≥ 0 with w = q + M·z ≥ 0 and z·w = 0, by Lemke's algorithm. M is given by rows, with entries of
/// size 1 or less, as are those of q. Gives nothing if the search ends on a ray or runs too long.
std::optional<std::vector<double>> solveComplementarity(const std::vector<double>& m,
                                                        const std::vector<double>& q);

} // namespace windfall::physics
