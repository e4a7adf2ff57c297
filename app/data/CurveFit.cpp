#include "app/data/CurveFit.h"

#include "app/files/InputError.h"
#include "physics/fit/Swing.h"

#include <QCoreApplication>

#include <cmath>

namespace windfall::app {

using physics::Columns;
using physics::Numbers;
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(CurveFit)
};

std::size_t coefficientCount(FitShape shape) {
    return shape == FitShape::Line ? 2 : shape == FitShape::Parabola ? 3 : 5;
}

double valueOf(FitShape shape, const Numbers& c, double time) {
    if (shape == FitShape::DampedSine) {
        return physics::swingAt(c, time);
    }
    return c[0] + time * (c[1] + (shape == FitShape::Parabola ? time * c[2] : 0));
}

Columns powersOf(const Numbers& times, std::size_t count) {
    Columns powers(count, Numbers(times.size(), 1));
    for (std::size_t power = 1; power < count; ++power) {
        std::ranges::transform(powers[power - 1], times, powers[power].begin(), std::multiplies());
    }
    return powers;
}

/// Solved with time running from 0 to 1, so that its unit costs no accuracy.
Numbers fitPolynomial(Numbers times, const Numbers& values, std::size_t count) {
    const double span = times.back();
    for (double& time : times) {
        time /= span;
    }
    Numbers coefficients = physics::solveLinear(powersOf(times, count), values);
    for (std::size_t power = 1; power < count; ++power) {
        coefficients[power] /= std::pow(span, power);
    }
    return coefficients;
}

} // namespace

double CurveFit::at(double time) const {
    Numbers values(coefficients.size());
    std::ranges::transform(coefficients, values.begin(), &Estimate::value);
    return valueOf(shape, values, time - origin);
}

CurveFit fitCurve(FitShape shape, std::span<const double> times, std::span<const double> values) {
    const std::size_t count = coefficientCount(shape);
    const InputError tooFew(
        {}, {}, Words::tr("This curve needs points at %1 different times or more.").arg(count + 1));
    if (times.size() <= count || times.back() <= times.front()) {
        throw InputError(tooFew);
    }
    CurveFit fit{shape, times.front(), {}, {}, {}, 0};
    Numbers since(times.size());
    std::ranges::transform(times, since.begin(), [&](double time) { return time - fit.origin; });
    const Numbers measured(values.begin(), values.end());
    const bool swings = shape == FitShape::DampedSine;
    const Numbers found = swings ? physics::fitSwing(since, measured) : fitPolynomial(since, measured, count);

    fit.residuals.reserve(since.size());
    for (std::size_t i = 0; i < since.size(); ++i) {
        fit.residuals.push_back(measured[i] - valueOf(shape, found, since[i]));
    }
    const double variance = physics::sumOfSquares(fit.residuals) / static_cast<double>(since.size() - count);
    fit.scatter = std::sqrt(variance);
    const InputError noSwing({}, {},
                             Words::tr("No swing can be found in these points. Choose a range with one swing "
                                       "or more, and fewer than 250."));
    constexpr double rounding = 1e-12;
    if (!std::isfinite(variance) || (swings && found[1] <= rounding * std::abs(found[0]))) {
        throw InputError(swings ? noSwing : tooFew);
    }
    physics::Spread spread =
        physics::spreadOf(swings ? physics::swingSlopes(found, since) : powersOf(since, count), 1e-9);
    for (std::size_t i = 0; i < count; ++i) {
        for (double& entry : spread.covariance[i]) {
            entry *= variance;
        }
        fit.coefficients.push_back({found[i], std::sqrt(spread.covariance[i][i])});
    }
    fit.covariance = std::move(spread.covariance);
    const auto isClear = [](const Estimate& estimate) { return estimate.value > 3 * estimate.uncertainty; };
    if (!spread.blind.empty() ||
        (swings && !(isClear(fit.coefficients[1]) && isClear(fit.coefficients[3])))) {
        throw InputError(swings ? noSwing : tooFew);
    }
    return fit;
}

bool showsPattern(std::span<const double> residuals) {
    constexpr std::size_t fewest = 8;
    constexpr double rounding = 1e-7;
    double squares = 0;
    double steps = 0;
    for (std::size_t i = 0; i < residuals.size(); ++i) {
        squares += residuals[i] * residuals[i];
        steps += i > 0 ? std::pow(residuals[i] - residuals[i - 1], 2) : 0;
    }
    const auto count = static_cast<double>(residuals.size());
    if (residuals.size() < fewest || squares < count * rounding * rounding) {
        return false;
    }
    // Durbin and Watson's ratio is 2 ± 2/√n for pure scatter, and near 0 for a smooth arc.
    return steps / squares < std::min(1.0, 2 - 4.6 / std::sqrt(count));
}

} // namespace windfall::app
