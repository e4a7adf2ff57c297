#include "physics/fast/Rigging.h"

#include "physics/constraints/Gather.h"
#include "physics/exact/SequentialImpulses.h"
#include "physics/fast/Neighbours.h"

#include <utility>

namespace windfall::physics {
namespace {

double rateOf(const Row& row, const Movers& movers) {
    double rate = -row.target;
    for (const RowEnd* end : {&row.a, &row.b}) {
        const Quad velocity = movers.velocities[end->body];
        rate += dot(end->linear, linearOf(velocity)) + end->angular * velocity[2];
    }
    return rate;
}

void applyAlong(const Row& row, double impulse, Movers& movers) {
    const double scaled = impulse / movers.massUnit;
    for (const RowEnd* end : {&row.a, &row.b}) {
        movers.velocities[end->body] +=
            quadOf(scaled * end->linear, scaled * end->angular) * movers.inverses[end->body];
    }
}

/// The rate that a row loses by its curve in half a substep. Allowing for it keeps a swing's energy.
double curveOf(const Row& row, const Instant& instant, double substep) {
    // On a very short leg, such as at a pulley, the curve is too tight to follow.
    const auto speedOf = [&](const RowEnd& end) {
        const Motion& motion = instant.bodies[end.body];
        return length(motion.velocityAt(end.point)) + length(motion.velocity) +
               substep * length(motion.acceleration);
    };
    const double most = (speedOf(row.a) + speedOf(row.b)) / 2;
    return std::clamp(row.bias * substep / 2, -most, most);
}

bool hasOnlyGravity(const Model& model, const State& state) {
    return model.laws.size() == (model.world.gravity != 0 ? 1U : 0U) && model.links.empty() &&
           model.drivenBodies.empty() && state.hand.body == 0 && state.crowd->neighbours->special.empty();
}

} // namespace

Rigging::Rigging(const Model& model, State& state, double step)
    : m_model(model), m_state(state), m_empty(hasOnlyGravity(model, state)) {
    if (m_empty) {
        state.contacts = {.trackPlaces = std::move(state.contacts.trackPlaces)};
        return;
    }
    const Contacts previous = std::move(state.contacts);
    state.contacts = gatherContactsOf(model, state.now, state.crowd->neighbours->special, previous, step);
    std::map<ConstraintId, double> lastForces;
    for (const Constraint& constraint : previous.constraints) {
        lastForces.emplace(constraint.id, constraint.force);
    }
    for (Constraint& constraint : state.contacts.constraints) {
        constraint.force = lastForces[constraint.id];
    }
    m_instant = state.now;
}

void Rigging::look(double time, Movers& movers) {
    m_instant.time = time;
    movers.showAhead(m_model, m_state.now, m_instant);
    for (const int body : m_model.drivenBodies) {
        const Motion& motion = m_instant.bodies[body];
        const Motion& start = m_state.now.bodies[body];
        movers.velocities[body] = quadOf(motion.velocity, motion.omega);
        movers.shifts[body] = quadOf(motion.position - start.position, motion.angle - start.angle);
    }
    m_lastRows.swap(m_forces.rows);
    m_forces.applyLaws(m_model, m_instant, m_state.contacts, m_state.hand);
    lawWork += movers.substep * m_forces.loads.workRate;
    lawHeat += movers.substep * m_forces.loads.heatRate;
    noteGains(movers);

    m_masses.clear();
    for (std::size_t index = 0; index < m_forces.rows.size(); ++index) {
        Row& row = m_forces.rows[index];
        Constraint& constraint = m_state.contacts.constraints[index];
        const double response = coupling(m_model, row, row);
        m_masses.push_back(response > 0 ? 1 / response : 0);
        row.load *= movers.substep;
        row.bias = constraint.kind == RowKind::Grip ? 0 : curveOf(row, m_instant, movers.substep);
        constraint.sliding =
            constraint.kind == RowKind::Grip && std::abs(row.rate(m_instant)) > movers.leastSliding();
        if (index == m_impulses.size()) {
            m_impulses.push_back(constraint.force * movers.substep);
        }
    }
}

void Rigging::noteGains(Movers& movers) {
    constexpr double slow = 0.05; // m/s; a force that switches on at rest is no sign of trouble
    double change = 0;
    double speed = slow;
    for (const int body : m_model.freeBodies) {
        const Acceleration acceleration = m_forces.accelerationOf(m_model, body);
        const Quad gain = quadOf(movers.substep * acceleration.linear, movers.substep * acceleration.angular);
        const auto sizeOf = [reach = m_model.bodies[body].shape.reach](Quad quad) {
            return std::abs(quad[0]) + std::abs(quad[1]) + reach * std::abs(quad[2]);
        };
        change = std::max(change, sizeOf(gain - movers.gains[body]));
        speed = std::max(speed, sizeOf(movers.velocities[body]));
        movers.gains[body] = gain;
    }
    if (std::exchange(m_hasGains, true)) {
        roughness = std::max(roughness, change / speed);
    }
}

void Rigging::applyFirstGuess(Movers& movers) {
    for (std::size_t index = 0; index < m_impulses.size(); ++index) {
        if (!m_lastRows.empty()) {
            applyAlong(m_lastRows[index], -m_impulses[index], movers);
        }
        applyAlong(m_forces.rows[index], m_impulses[index], movers);
    }
}

void Rigging::solve(const Softness& softness, bool closesGaps, Movers& movers) {
    for (std::size_t index = 0; index < m_impulses.size(); ++index) {
        const Row& row = m_forces.rows[index];
        const Constraint& constraint = m_state.contacts.constraints[index];
        const double rate = rateOf(row, movers) + row.bias;
        const bool isSlack = constraint.kind == RowKind::Unilateral && !constraint.heldToTrack && row.gap > 0;
        double wanted = m_impulses[index];
        if (isSlack) {
            wanted -= m_masses[index] * (rate + row.gap / movers.substep);
        } else if (closesGaps && constraint.kind != RowKind::Grip && !constraint.isMotor) {
            const double closing =
                std::clamp(softness.gapRate * row.gap, -fastestCorrection, fastestCorrection);
            wanted -=
                m_masses[index] * (softness.rateShare * rate + closing) + softness.impulseShare * wanted;
        } else {
            wanted -= m_masses[index] * rate;
        }
        const double impulse = allowedImpulse(constraint, row, m_impulses, wanted);
        applyAlong(row, impulse - m_impulses[index], movers);
        m_impulses[index] = impulse;
    }
}

void Rigging::book(const Movers& movers) {
    for (std::size_t index = 0; index < m_impulses.size(); ++index) {
        const Row& row = m_forces.rows[index];
        rowWork -= m_impulses[index] * drivenRate(m_model, m_instant, row);
        if (m_state.contacts.constraints[index].isMotor) {
            rowWork += m_impulses[index] * (row.rate(m_instant) + rateOf(row, movers)) / 2;
        }
    }
}

void Rigging::store(const Movers& movers) {
    for (std::size_t index = 0; index < m_impulses.size(); ++index) {
        m_state.contacts.constraints[index].force = m_impulses[index] / movers.substep;
    }
}

} // namespace windfall::physics
