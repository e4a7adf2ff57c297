#include "physics/run/Step.h"

#include "physics/exact/Crossing.h"

#include <boost/math/quadrature/gauss.hpp>

#include <algorithm>

namespace windfall::physics {
namespace {

using Velocity = std::function<Vec2(double)>;

double smoothPathLength(const Velocity& velocity, double from, double to, int splitsLeft) {
    const auto speed = [&](double elapsed) { return length(velocity(elapsed)); };
    const double coarse = boost::math::quadrature::gauss<double, 7>::integrate(speed, from, to);
    const double fine = boost::math::quadrature::gauss<double, 10>::integrate(speed, from, to);
    if (splitsLeft == 0 || !(std::abs(fine - coarse) > 1e-9 * fine + 1e-13)) {
        return fine;
    }
    const double middle = (from + to) / 2;
    return smoothPathLength(velocity, from, middle, splitsLeft - 1) +
           smoothPathLength(velocity, middle, to, splitsLeft - 1);
}

/// The speed has a corner where the body turns back, so the path is measured up to there and on from there.
double pathLength(const Velocity& velocity, double duration) {
    constexpr int mostSplits = 12;
    const Vec2 first = velocity(0);
    const Vec2 last = velocity(duration);
    if (dot(first, last) >= 0) {
        return smoothPathLength(velocity, 0, duration, mostSplits);
    }
    const CrossingSearch turning{
        [&](double elapsed) { return dot(first, velocity(elapsed)); }, {}, 1e-9 * duration};
    const double turn = turning.find(0, duration).value_or(duration);
    return smoothPathLength(velocity, 0, turn, mostSplits) +
           smoothPathLength(velocity, turn, duration, mostSplits);
}

} // namespace

double Step::change(std::size_t variable, double elapsed) const {
    if (curves.empty() || elapsed == 0) {
        return 0;
    }
    const Curve& c = curves[variable];
    const double s = elapsed / span;
    return s * (c[0] + s * (c[1] + s * (c[2] + s * (c[3] + s * c[4]))));
}

double Step::tally(Tally which, double elapsed) const {
    return change(curves.size() - TallyCount + which, elapsed);
}

void Step::sample(const Model& model, const Instant& start, double elapsed, Instant& instant) const {
    instant.time = elapsed == duration ? end : start.time + elapsed;
    placeBodies(model, start, [&](std::size_t variable) { return change(variable, elapsed); }, instant);
}

double Step::distance(const Model& model, const Instant& start, int body, double elapsed) const {
    if (elapsed == 0) {
        return 0;
    }
    if (const std::optional<Drive>& drive = model.bodies[body].drive) {
        const auto rate = [&](const std::optional<BoundFormula>& formula, double after) {
            return formula ? formula->differentiate(start.time + after).rate : 0;
        };
        return pathLength([&](double after) { return Vec2{rate(drive->x, after), rate(drive->y, after)}; },
                          elapsed);
    }
    if (!model.bodies[body].isFree() || curves.empty()) {
        return 0;
    }
    const std::size_t first =
        PerBody * (std::ranges::lower_bound(model.freeBodies, body) - model.freeBodies.begin());
    const Vec2 initial = start.bodies[body].velocity;
    if (curves[first + Vx] == Curve{} && curves[first + Vy] == Curve{}) {
        return length(initial) * elapsed;
    }
    return pathLength(
        [&](double after) { return initial + Vec2{change(first + Vx, after), change(first + Vy, after)}; },
        elapsed);
}

} // namespace windfall::physics
