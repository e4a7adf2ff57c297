#pragma once

#include <span>

namespace windfall::physics {

// Both take a square matrix by columns, whose entries are of size 1, and replace `target` by the solution.

/// The least solution, or where there is none, the least of those that come nearest.
void solveLeastNorm(std::span<const double> matrix, std::span<double> target);
/// For a symmetric matrix with no negative eigenvalue. It neglects directions in which that is nearly
/// singular.
void solveDamped(std::span<const double> matrix, std::span<double> target);

} // namespace windfall::physics
