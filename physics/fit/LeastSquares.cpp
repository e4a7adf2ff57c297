#include "physics/fit/LeastSquares.h"

#include <Eigen/Dense>
#include <unsupported/Eigen/LevenbergMarquardt>

#include <numeric>

namespace windfall::physics {
namespace {

using Eigen::Index;
using Eigen::MatrixXd;
using Eigen::VectorXd;

VectorXd toVector(const Numbers& numbers) {
    return Eigen::Map<const VectorXd>(numbers.data(), std::ssize(numbers));
}

Numbers toNumbers(const VectorXd& vector) {
    return {vector.begin(), vector.end()};
}

MatrixXd toMatrix(const Columns& columns) {
    MatrixXd matrix(std::ssize(columns.front()), std::ssize(columns));
    for (Index i = 0; i < matrix.cols(); ++i) {
        matrix.col(i) = toVector(columns[i]);
    }
    return matrix;
}

struct Functor : Eigen::DenseFunctor<double> {
    Functor(const Problem& given, int unknowns, int residuals)
        : DenseFunctor(unknowns, residuals), problem(given) {}

    int operator()(const VectorXd& unknowns, VectorXd& residuals) const {
        residuals = toVector(problem.residuals(toNumbers(unknowns)));
        return 0;
    }

    int df(const VectorXd& unknowns, MatrixXd& slopes) const {
        slopes = toMatrix(problem.slopes(toNumbers(unknowns)));
        return 0;
    }

    const Problem& problem;
};

} // namespace

Numbers solveLinear(const Columns& columns, const Numbers& target) {
    return toNumbers(Eigen::ColPivHouseholderQR<MatrixXd>(toMatrix(columns)).solve(toVector(target)));
}

bool minimise(const Problem& problem, Numbers& unknowns) {
    constexpr int mostTries = 120;
    Functor functor(problem, static_cast<int>(unknowns.size()),
                    static_cast<int>(problem.residuals(unknowns).size()));
    Eigen::LevenbergMarquardt<Functor> solver(functor);
    solver.setMaxfev(mostTries);
    solver.setFtol(1e-11);
    solver.setXtol(1e-10);
    // The usual first step, 100 times the unknowns' size, leaves the valid range far behind.
    solver.setFactor(1);
    VectorXd found = toVector(unknowns);
    const Eigen::LevenbergMarquardtSpace::Status status = solver.minimize(found);
    if (!found.allFinite()) {
        return false;
    }
    unknowns = toNumbers(found);
    return status != Eigen::LevenbergMarquardtSpace::TooManyFunctionEvaluation &&
           status != Eigen::LevenbergMarquardtSpace::ImproperInputParameters;
}

Spread spreadOf(const Columns& slopes, double tolerance) {
    MatrixXd matrix = toMatrix(slopes);
    const Index count = matrix.cols();
    VectorXd scales(count);
    for (Index i = 0; i < count; ++i) {
        const double length = matrix.col(i).norm();
        scales[i] = length > 0 ? 1 / length : 0;
        matrix.col(i) *= scales[i];
    }
    // The triangle has the same singular values as the tall matrix.
    const Eigen::ColPivHouseholderQR<MatrixXd> qr(matrix);
    const MatrixXd triangle = qr.matrixR().topRows(count).triangularView<Eigen::Upper>();
    const Eigen::JacobiSVD<MatrixXd, Eigen::NoQRPreconditioner> svd(
        triangle * qr.colsPermutation().transpose(), Eigen::ComputeFullV);

    Spread spread{Columns(slopes.size(), Numbers(slopes.size())), {}};
    for (Index k = 0; k < count; ++k) {
        const double effect = svd.singularValues()[k];
        const VectorXd direction = svd.matrixV().col(k);
        std::vector<std::size_t> members;
        for (Index i = 0; i < count; ++i) {
            constexpr double noticeable = 0.02;
            if (std::abs(direction[i]) > noticeable) {
                members.push_back(i);
            }
            for (Index j = 0; j < count && effect > tolerance; ++j) {
                spread.covariance[i][j] +=
                    direction[i] * scales[i] * direction[j] * scales[j] / (effect * effect);
            }
        }
        if (!(effect > tolerance)) {
            spread.blind.push_back(members);
        }
    }
    return spread;
}

double sumOfSquares(const Numbers& numbers) {
    return std::inner_product(numbers.begin(), numbers.end(), numbers.begin(), 0.0);
}

} // namespace windfall::physics
