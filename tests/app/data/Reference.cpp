#include "tests/app/data/Reference.h"

#include <cmath>

namespace windfall::tests {
namespace {

using Matrix = std::vector<std::vector<long double>>;

/// Gauss–Jordan; the matrix is positive definite, so it needs no pivoting.
Matrix inverseOf(Matrix matrix) {
    const std::size_t size = matrix.size();
    Matrix inverse(size, std::vector<long double>(size));
    for (std::size_t i = 0; i < size; ++i) {
        inverse[i][i] = 1;
    }
    for (std::size_t pivot = 0; pivot < size; ++pivot) {
        for (std::size_t row = 0; row < size; ++row) {
            const long double factor = (matrix[row][pivot] - (row == pivot ? 1 : 0)) / matrix[pivot][pivot];
            for (std::size_t column = 0; column < size; ++column) {
                matrix[row][column] -= factor * matrix[pivot][column];
                inverse[row][column] -= factor * inverse[pivot][column];
            }
        }
    }
    return inverse;
}

std::vector<long double> slopesAt(const Model& model, const std::vector<double>& unknowns, double time) {
    constexpr double step = 1e-6;
    std::vector<long double> slopes;
    for (std::size_t i = 0; i < unknowns.size(); ++i) {
        std::vector<double> high = unknowns;
        std::vector<double> low = unknowns;
        high[i] += step;
        low[i] -= step;
        slopes.push_back((model(high, time) - model(low, time)) / (2 * step));
    }
    return slopes;
}

} // namespace

std::vector<app::Estimate> referenceFit(const Model& model, std::vector<double> start,
                                        const app::FitTarget& points) {
    const std::size_t size = start.size();
    std::vector<app::Estimate> estimates(size);
    for (int round = 0; round < 20; ++round) {
        Matrix normal(size, std::vector<long double>(size));
        std::vector<long double> pull(size);
        long double squares = 0;
        for (std::size_t k = 0; k < points.times.size(); ++k) {
            const long double residual = points.values[k] - model(start, points.times[k]);
            const std::vector<long double> slopes = slopesAt(model, start, points.times[k]);
            squares += residual * residual;
            for (std::size_t i = 0; i < size; ++i) {
                pull[i] += slopes[i] * residual;
                for (std::size_t j = 0; j < size; ++j) {
                    normal[i][j] += slopes[i] * slopes[j];
                }
            }
        }
        const Matrix inverse = inverseOf(normal);
        const long double variance = squares / static_cast<long double>(points.times.size() - size);
        for (std::size_t i = 0; i < size; ++i) {
            for (std::size_t j = 0; j < size; ++j) {
                start[i] += static_cast<double>(inverse[i][j] * pull[j]);
            }
            estimates[i] = {start[i], static_cast<double>(std::sqrt(variance * inverse[i][i]))};
        }
    }
    return estimates;
}

} // namespace windfall::tests
