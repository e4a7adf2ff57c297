#include "app/compare/Twin.h"

#include "physics/model/Error.h"
#include "physics/run/Simulation.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

constexpr double longestStride = 0.05; ///< s at normal pace, between two chances to cancel

std::vector<double> motionOf(const physics::Simulation& simulation, const QString& body) {
    std::vector<double> motion;
    for (const char* name : {".vx", ".vy", ".ax", ".ay"}) {
        motion.push_back(simulation.read(body.toStdString() + name));
    }
    return motion;
}

} // namespace

Series Twin::sample(physics::Range times, std::size_t count, Reach reach,
                    const std::function<bool()>& isCancelled) const {
    physics::Simulation simulation(scene);
    const physics::Expression expression = simulation.expression(formula.toStdString());
    bool hasJumped = false;
    std::vector<double> before;
    const auto onJump = [&](const physics::Simulation& now) {
        if (reach == Reach::Whole || now.time() <= times.min) {
            return;
        }
        if (body.isEmpty()) {
            hasJumped = true;
        } else if (before.empty()) {
            before = motionOf(now, body);
        } else {
            const auto isSame = [](double one, double other) { return std::abs(one - other) < 1e-6; };
            hasJumped = hasJumped || !std::ranges::equal(before, motionOf(now, body), isSame);
            before.clear();
        }
    };

    Series series;
    try {
        for (std::size_t i = 0; i < count; ++i) {
            const double time =
                std::lerp(times.min, times.max, static_cast<double>(i) / static_cast<double>(count - 1));
            while (simulation.time() < time && !isCancelled()) {
                simulation.advanceTo(std::min(time, simulation.time() + longestStride * pace), onJump);
            }
            const double value = simulation.evaluate(expression);
            if (hasJumped || simulation.time() < time || !std::isfinite(value)) {
                break;
            }
            series.times.push_back(time);
            series.values.push_back(value);
        }
    } catch (const physics::Error&) {
        return series; // Playing reports it, at the instant at which it happens.
    }
    return series;
}

} // namespace windfall::app
