#include "physics/fast/Movers.h"

#include "physics/run/Failures.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// Keeps an extreme ratio of masses from overflowing a float.
float limited(double value) {
    constexpr double most = 1e18;
    return value == 0 ? 0 : static_cast<float>(std::clamp(value, 1 / most, most));
}

/// Both have the change of place over a step, and the velocity after it.
bool differsOnlyByRounding(const BodyState& solved, const BodyState& flown, double step, Vec2 fall) {
    constexpr double rounding = 2e-6;
    const auto agree = [&](double first, double second, double size) {
        return std::abs(first - second) <= rounding * size;
    };
    const double across = std::abs(flown.velocity.x);
    const double up = std::abs(flown.velocity.y) + std::abs(fall.y);
    return agree(solved.velocity.y, flown.velocity.y, up) &&
           agree(solved.velocity.x, flown.velocity.x, across) &&
           agree(solved.position.y, flown.position.y, up * step) &&
           agree(solved.position.x, flown.position.x, across * step) &&
           agree(solved.omega, flown.omega, std::abs(flown.omega));
}

} // namespace

void Movers::load(const Model& model, const State& state, double substepSeconds) {
    massUnit = state.crowd->massUnit;
    substep = substepSeconds;
    const std::size_t count = model.bodies.size();
    for (std::vector<Quad>* list :
         {&velocities, &shifts, &inverses, &gains, &m_masses, &m_constraintChanges}) {
        list->assign(count, Quad{});
    }
    for (std::size_t body = 0; body < count; ++body) {
        velocities[body] = quadOf(state.now.bodies[body].velocity, state.now.bodies[body].omega);
        shifts[body] = static_cast<float>(substep / 2) * velocities[body];
    }
    const Quad fall = quadOf({0, -model.world.gravity * substep}, 0);
    for (const int body : model.freeBodies) {
        const float linear = limited(model.bodies[body].inverseMass * massUnit);
        const float angular = limited(model.bodies[body].inverseInertia * massUnit);
        inverses[body] = Quad{linear, linear, angular, 0};
        m_masses[body] = Quad{1 / linear, 1 / linear, angular > 0 ? 1 / angular : 0, 0};
        gains[body] = fall;
    }
}

void Movers::beginSubstep() {
    m_atSubstepStart = velocities;
}

void Movers::kick(float share) {
    for (std::size_t body = 0; body < velocities.size(); ++body) {
        velocities[body] += share * gains[body];
    }
}

void Movers::beginConstraints() {
    m_unconstrained = velocities;
}

void Movers::repeatConstraints() {
    for (std::size_t body = 0; body < velocities.size(); ++body) {
        velocities[body] += m_constraintChanges[body];
    }
}

void Movers::drift() {
    const auto seconds = static_cast<float>(substep);
    for (std::size_t body = 0; body < velocities.size(); ++body) {
        shifts[body] += seconds * velocities[body];
    }
}

void Movers::endConstraints() {
    for (std::size_t body = 0; body < velocities.size(); ++body) {
        m_constraintChanges[body] = velocities[body] - m_unconstrained[body];
    }
}

double Movers::constraintWork() const {
    double twice = 0;
    for (std::size_t body = 0; body < velocities.size(); ++body) {
        const Quad before = m_atSubstepStart[body];
        const Quad change = velocities[body] - (before + gains[body]);
        twice += sumOf(m_masses[body] * change * (before + velocities[body]));
    }
    return twice / 2 * massUnit;
}

void Movers::showAhead(const Model& model, const Instant& start, Instant& instant) const {
    for (const int body : model.freeBodies) {
        Motion& motion = instant.bodies[body];
        motion.position = start.bodies[body].position + linearOf(shifts[body]);
        motion.angle = start.bodies[body].angle + shifts[body][2];
        motion.velocity = linearOf(velocities[body]);
        motion.omega = velocities[body][2];
    }
    model.complete(instant);
}

void Movers::store(const Model& model, State& state) const {
    const double step = state.now.time - state.now.since;
    const Vec2 fall{0, -model.world.gravity * step};
    for (const int body : model.freeBodies) {
        const Quad shift = shifts[body] - static_cast<float>(substep / 2) * velocities[body];
        if (!std::isfinite(sumOf(shift))) {
            throw noFiniteMotion(state.now.since);
        }
        Motion& motion = state.now.bodies[body];
        const BodyState flown{step * motion.velocity + step / 2 * fall, step * motion.omega,
                              motion.velocity + fall, motion.omega};
        const BodyState solved{linearOf(shift), shift[2], linearOf(velocities[body]), velocities[body][2]};
        // Where nothing but gravity has acted, the answer is known better than floats can hold it.
        const BodyState& change = differsOnlyByRounding(solved, flown, step, fall) ? flown : solved;
        motion.position += change.position;
        motion.angle += change.angle;
        motion.velocity = change.velocity;
        motion.omega = change.omega;
        state.distances[body] += length(linearOf(shift));
    }
    model.complete(state.now);
}

} // namespace windfall::physics
