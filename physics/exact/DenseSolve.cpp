#include "physics/exact/DenseSolve.h"

#include <Eigen/Cholesky>
#include <Eigen/LU>
#include <Eigen/QR>

namespace windfall::physics {

void solveLeastNorm(std::span<const double> matrix, std::span<double> target) {
    constexpr double safePivot = 1e-8;
    constexpr double rankThreshold = 1e-11;
    const auto size = std::ssize(target);
    if (size == 1 && std::abs(matrix[0]) > safePivot) {
        target[0] /= matrix[0];
        return;
    }
    const Eigen::Map<const Eigen::MatrixXd> left(matrix.data(), size, size);
    Eigen::Map<Eigen::VectorXd> right(target.data(), size);

    const Eigen::PartialPivLU<Eigen::MatrixXd> quick(left);
    if (quick.matrixLU().diagonal().cwiseAbs().minCoeff() > safePivot) {
        right = quick.solve(right).eval();
        return;
    }
    Eigen::CompleteOrthogonalDecomposition<Eigen::MatrixXd> revealing(size, size);
    revealing.setThreshold(rankThreshold);
    right = revealing.compute(left).solve(right).eval();
}

void solveDamped(std::span<const double> matrix, std::span<double> target) {
    constexpr double damping = 1e-10;
    const auto size = std::ssize(target);
    Eigen::MatrixXd left = Eigen::Map<const Eigen::MatrixXd>(matrix.data(), size, size);
    left.diagonal().array() += damping;
    Eigen::Map<Eigen::VectorXd> right(target.data(), size);
    right = left.llt().solve(right).eval();
}

} // namespace windfall::physics
