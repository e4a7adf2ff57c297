#include "physics/model/FormulaFunctions.h"

#include "physics/model/Vec2.h"

#include <algorithm>
#include <numeric>

namespace windfall::physics {
namespace {

using Arguments = std::span<const Jet>;

Jet sine(Jet x) {
    return x.through(std::sin(x.value), std::cos(x.value), -std::sin(x.value));
}

Jet cosine(Jet x) {
    return x.through(std::cos(x.value), -std::sin(x.value), -std::cos(x.value));
}

Jet tangent(Jet x) {
    const double y = std::tan(x.value);
    return x.through(y, 1 + y * y, 2 * y * (1 + y * y));
}

/// For the inverse functions, whose slope is sign / √(constant + factor·x²).
Jet withRootSlope(Jet x, double result, double sign, double constant, double factor) {
    const double square = constant + factor * x.value * x.value;
    const double slope = sign / std::sqrt(square);
    return x.through(result, slope, -slope * factor * x.value / square);
}

Jet arcSine(Jet x) {
    return withRootSlope(x, std::asin(x.value), 1, 1, -1);
}

Jet arcCosine(Jet x) {
    return withRootSlope(x, std::acos(x.value), -1, 1, -1);
}

Jet areaSine(Jet x) {
    return withRootSlope(x, std::asinh(x.value), 1, 1, 1);
}

Jet areaCosine(Jet x) {
    return withRootSlope(x, std::acosh(x.value), 1, -1, 1);
}

Jet arcTangent(Jet x) {
    const double slope = 1 / (1 + x.value * x.value);
    return x.through(std::atan(x.value), slope, -2 * x.value * slope * slope);
}

Jet areaTangent(Jet x) {
    const double slope = 1 / (1 - x.value * x.value);
    return x.through(std::atanh(x.value), slope, 2 * x.value * slope * slope);
}

Jet hyperbolicSine(Jet x) {
    return x.through(std::sinh(x.value), std::cosh(x.value), std::sinh(x.value));
}

Jet hyperbolicCosine(Jet x) {
    return x.through(std::cosh(x.value), std::sinh(x.value), std::cosh(x.value));
}

Jet hyperbolicTangent(Jet x) {
    const double y = std::tanh(x.value);
    return x.through(y, 1 - y * y, -2 * y * (1 - y * y));
}

Jet exponential(Jet x) {
    const double y = std::exp(x.value);
    return x.through(y, y, y);
}

Jet scaledLogarithm(Jet x, double result, double logarithmOfBase) {
    const double slope = 1 / (x.value * logarithmOfBase);
    return x.through(result, slope, -slope / x.value);
}

Jet logarithm(Jet x) {
    return scaledLogarithm(x, std::log(x.value), 1);
}

Jet logarithm2(Jet x) {
    return scaledLogarithm(x, std::log2(x.value), std::numbers::ln2);
}

Jet logarithm10(Jet x) {
    return scaledLogarithm(x, std::log10(x.value), std::numbers::ln10);
}

Jet squareRoot(Jet x) {
    const double y = std::sqrt(x.value);
    return x.through(y, 0.5 / y, -0.25 / (y * x.value));
}

Jet absolute(Jet x) {
    return x.value < 0 ? -x : x;
}

Jet signOf(Jet x) {
    return {x.value == 0 ? 0 : x.value / std::abs(x.value)};
}

Jet rounded(Jet x) {
    return {std::floor(x.value + 0.5)};
}

Jet angleOf(Arguments yx) {
    const bool flat = std::abs(yx[0].value) <= std::abs(yx[1].value);
    Jet angle = flat ? arcTangent(yx[0] / yx[1]) : -arcTangent(yx[1] / yx[0]);
    angle.value = std::atan2(yx[0].value, yx[1].value);
    return angle;
}

Jet sum(Arguments all) {
    return std::accumulate(all.begin(), all.end(), Jet{});
}

Jet mean(Arguments all) {
    return sum(all) / Jet{static_cast<double>(all.size())};
}

Jet least(Arguments all) {
    return *std::ranges::min_element(all, {}, &Jet::value);
}

Jet greatest(Arguments all) {
    return *std::ranges::max_element(all, {}, &Jet::value);
}

void switchAtZero(Arguments all, std::vector<double>& switches) {
    switches.push_back(all[0].value);
}

/// A bell curve, exp(−u²), gives no warning from afar.
void switchNearPeak(Arguments all, std::vector<double>& switches) {
    switches.push_back(all[0].value + 1);
}

void switchAtHalves(Arguments all, std::vector<double>& switches) {
    switches.push_back(std::cos(pi * all[0].value));
}

void switchWhereEqual(Arguments all, std::vector<double>& switches) {
    for (std::size_t i = 0; i < all.size(); ++i) {
        for (std::size_t j = 0; j < i; ++j) {
            switches.push_back(all[i].value - all[j].value);
        }
    }
}

template <Jet (*Function)(Jet)>
Jet ofOne(Arguments all) {
    return Function(all[0]);
}

} // namespace

const std::vector<FormulaFunction>& formulaFunctions() {
    static const std::vector<FormulaFunction> all{
        {"sin", 1, ofOne<sine>},
        {"cos", 1, ofOne<cosine>},
        {"tan", 1, ofOne<tangent>},
        {"asin", 1, ofOne<arcSine>},
        {"acos", 1, ofOne<arcCosine>},
        {"atan", 1, ofOne<arcTangent>},
        {"atan2", 2, angleOf},
        {"sinh", 1, ofOne<hyperbolicSine>},
        {"cosh", 1, ofOne<hyperbolicCosine>, switchAtZero},
        {"tanh", 1, ofOne<hyperbolicTangent>, switchAtZero},
        {"asinh", 1, ofOne<areaSine>},
        {"acosh", 1, ofOne<areaCosine>},
        {"atanh", 1, ofOne<areaTangent>},
        {"exp", 1, ofOne<exponential>, switchNearPeak},
        {"ln", 1, ofOne<logarithm>},
        {"log", 1, ofOne<logarithm>},
        {"log2", 1, ofOne<logarithm2>},
        {"log10", 1, ofOne<logarithm10>},
        {"sqrt", 1, ofOne<squareRoot>},
        {"abs", 1, ofOne<absolute>, switchAtZero},
        {"sign", 1, ofOne<signOf>, switchAtZero},
        {"rint", 1, ofOne<rounded>, switchAtHalves},
        {"sum", FormulaFunction::anyCount, sum},
        {"avg", FormulaFunction::anyCount, mean},
        {"min", FormulaFunction::anyCount, least, switchWhereEqual},
        {"max", FormulaFunction::anyCount, greatest, switchWhereEqual},
    };
    return all;
}

Jet power(Jet base, Jet exponent) {
    const double result = std::pow(base.value, exponent.value);
    if (!exponent.isConstant()) {
        return (exponent * logarithm(base)).through(result, result, result);
    }
    if (base.isConstant()) {
        return {result};
    }
    const double n = exponent.value;
    const double slope = n == 0 ? 0 : n * std::pow(base.value, n - 1);
    const double bend = n == 0 || n == 1 ? 0 : n * (n - 1) * std::pow(base.value, n - 2);
    return base.through(result, slope, bend);
}

} // namespace windfall::physics
