#pragma once

#include <functional>
#include <vector>

namespace windfall::physics {

using Numbers = std::vector<double>;
using Columns = std::vector<Numbers>; ///< a matrix, column by column

/// Residuals to be made small, and their slopes: a column for each unknown.
struct Problem {
    std::function<Numbers(const Numbers& unknowns)> residuals;
    std::function<Columns(const Numbers& unknowns)> slopes;
};

/// The multiples of the columns whose sum comes nearest to `target`.
Numbers solveLinear(const Columns& columns, const Numbers& target);

/// Improves `unknowns` by Levenberg–Marquardt, and tells whether it settled.
bool minimise(const Problem& problem, Numbers& unknowns);

/// How well residuals of variance 1 fix the unknowns.
struct Spread {
    Columns covariance; ///< leaving out the blind directions
    /// Sets of unknowns that can change together, or alone, without changing any residual.
    std::vector<std::vector<std::size_t>> blind;
};

/// A direction is blind if its effect is below `tolerance`, with each column scaled to length 1.
Spread spreadOf(const Columns& slopes, double tolerance);

double sumOfSquares(const Numbers& numbers);

} // namespace windfall::physics
