#include "physics/fit/Swing.h"

#include <algorithm>
#include <cmath>
#include <complex>
#include <numbers>
#include <numeric>

namespace windfall::physics {
namespace {

using std::numbers::pi;

struct Points {
    Numbers times;
    Numbers values;
};

/// Means of neighbours, few enough to search through.
Points thinned(const Numbers& times, const Numbers& values) {
    constexpr std::size_t most = 1024;
    const std::size_t group = (times.size() + most - 1) / most;
    Points points;
    for (std::size_t first = 0; first + group <= times.size(); first += group) {
        points.times.push_back(std::accumulate(&times[first], &times[first] + group, 0.0) /
                               static_cast<double>(group));
        points.values.push_back(std::accumulate(&values[first], &values[first] + group, 0.0) /
                                static_cast<double>(group));
    }
    return points;
}

/// The highest peak of the periodogram, in rad/s.
double strongestFrequency(const Points& points) {
    const auto count = static_cast<double>(points.times.size());
    const double mean = std::accumulate(points.values.begin(), points.values.end(), 0.0) / count;
    const double step =
        pi / (2 * (points.times.back() - points.times.front())); // a quarter of a cycle in all
    double best = step;
    double bestPower = 0;
    for (std::size_t k = 1; k < 2 * (points.times.size() - 1); ++k) {
        const double frequency = step * static_cast<double>(k);
        std::complex<double> sum;
        for (std::size_t i = 0; i < points.times.size(); ++i) {
            sum += (points.values[i] - mean) * std::polar(1.0, frequency * points.times[i]);
        }
        if (std::norm(sum) > bestPower) {
            bestPower = std::norm(sum);
            best = frequency;
        }
    }
    return best;
}

/// With the decay and the frequency given, the rest is linear.
Numbers completed(const Points& points, double decay, double frequency) {
    Columns columns(3);
    for (const double time : points.times) {
        columns[0].push_back(1);
        columns[1].push_back(std::exp(-decay * time) * std::sin(frequency * time));
        columns[2].push_back(std::exp(-decay * time) * std::cos(frequency * time));
    }
    const Numbers parts = solveLinear(columns, points.values);
    return {parts[0], std::hypot(parts[1], parts[2]), decay, frequency, std::atan2(parts[2], parts[1])};
}

Problem problemOf(const Numbers& times, const Numbers& values) {
    const auto residuals = [&](const Numbers& coefficients) {
        Numbers result(times.size());
        for (std::size_t i = 0; i < times.size(); ++i) {
            result[i] = swingAt(coefficients, times[i]) - values[i];
        }
        return result;
    };
    return {residuals, [&](const Numbers& coefficients) { return swingSlopes(coefficients, times); }};
}

} // namespace

double swingAt(const Numbers& coefficients, double time) {
    const Numbers& c = coefficients;
    return c[0] + c[1] * std::exp(-c[2] * time) * std::sin(c[3] * time + c[4]);
}

Columns swingSlopes(const Numbers& coefficients, const Numbers& times) {
    const Numbers& c = coefficients;
    Columns slopes(c.size(), Numbers(times.size(), 1));
    for (std::size_t i = 0; i < times.size(); ++i) {
        const double time = times[i];
        const double sine = std::exp(-c[2] * time) * std::sin(c[3] * time + c[4]);
        const double cosine = std::exp(-c[2] * time) * std::cos(c[3] * time + c[4]);
        slopes[1][i] = sine;
        slopes[2][i] = -time * c[1] * sine;
        slopes[3][i] = time * c[1] * cosine;
        slopes[4][i] = c[1] * cosine;
    }
    return slopes;
}

Numbers fitSwing(const Numbers& times, const Numbers& values) {
    const Points few = thinned(times, values);
    const Problem rough = problemOf(few.times, few.values);
    const double frequency = strongestFrequency(few);
    Numbers best = completed(few, 0, frequency);
    // Heavy damping and a short range both move the peak, so several starts are tried.
    for (const double decays : {0.0, 3.0, 15.0}) {
        for (const double share : {1.0, 0.6}) {
            Numbers found = completed(few, decays / times.back(), share * frequency);
            minimise(rough, found);
            // With even times, a frequency beyond their reach fits just as well as the true one.
            const bool inReach =
                std::abs(found[3]) * times.back() < pi * static_cast<double>(few.times.size());
            if (inReach && sumOfSquares(rough.residuals(found)) < sumOfSquares(rough.residuals(best))) {
                best = found;
            }
        }
    }
    minimise(problemOf(times, values), best);
    if (best[3] < 0) {
        best = {best[0], -best[1], best[2], -best[3], -best[4]};
    }
    best[4] = std::remainder(best[4] + (best[1] < 0 ? pi : 0), 2 * pi);
    best[1] = std::abs(best[1]);
    return best;
}

} // namespace windfall::physics
