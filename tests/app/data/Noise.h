#pragma once

#include "app/data/ModelFit.h"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/normal_distribution.hpp>

namespace windfall::tests {

using Law = std::function<double(double time)>;

/// A law read at even times from 0, with seeded errors of a normal distribution.
inline app::FitTarget measured(const Law& law, double interval, int count, double noise, unsigned seed = 1) {
    boost::random::mt19937 random(seed);
    boost::random::normal_distribution<> error;
    app::FitTarget points;
    for (int i = 0; i < count; ++i) {
        points.times.push_back(i * interval);
        points.values.push_back(law(i * interval) + noise * error(random));
    }
    return points;
}

} // namespace windfall::tests
