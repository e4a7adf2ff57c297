#include "physics/run/Observation.h"

#include "physics/fast/ContactPoints.h"

#include <algorithm>
#include <numeric>

namespace windfall::physics {
namespace {

/// An id is kept once in the model, so it is enough to compare where they are.
bool areAlike(const Load& first, const Load& second) {
    return first.kind == second.kind && first.source.data() == second.source.data();
}

/// Joins the loads that are like the first into one force. It acts at their centre, weighted by size.
ForceReading resultantOf(std::span<const Load> loads, Vec2 centre) {
    ForceReading reading{loads.front().kind, std::string(loads.front().source), {}, centre};
    Vec2 weightedArm;
    double sizes = 0;
    double torque = 0;
    for (const Load& load : loads) {
        if (areAlike(load, loads.front())) {
            reading.force += load.force;
            torque += cross(load.point - centre, load.force) + load.couple;
            weightedArm += length(load.force) * (load.point - centre);
            sizes += length(load.force);
        }
    }
    const Vec2 arm = sizes > 0 ? weightedArm / sizes : Vec2{};
    const double couple = torque - cross(arm, reading.force);
    reading.point = centre + arm;
    reading.couple = std::abs(couple) > 1e-12 * sizes * length(arm) ? couple : 0;
    return reading;
}

/// A constraint that has nothing to do, such as friction under a resting box, still has rounding error.
ForceReading withoutNoise(ForceReading reading, const NetLoad& net) {
    const ForceKind kind = reading.kind;
    const bool isSolvedFor = kind == ForceKind::Normal || kind == ForceKind::Friction ||
                             kind == ForceKind::Rolling || kind == ForceKind::Tension ||
                             kind == ForceKind::Pin;
    const double noise = isSolvedFor ? 1e-13 * net.forceSizes : 0;
    for (double* value : {&reading.force.x, &reading.force.y, &reading.couple}) {
        *value = std::abs(*value) <= noise ? 0 : *value;
    }
    return reading;
}

void addSoftLoads(const Model& model, const Instant& instant, const SoftStates& soft, Loads& loads) {
    for (const SoftLoad& load : soft.loads) {
        const Vec2 point = instant.bodies[load.body].position + load.arm;
        const std::string& source = model.softBodies[load.softBody].id;
        loads.add(instant, {load.body, ForceKind::Normal, source, load.normal, point});
        loads.add(instant, {load.body, ForceKind::Friction, source, load.friction, point});
    }
}

} // namespace

void Observation::look(const Model& model, const State& state, const Step* step, double elapsed,
                       double time) {
    m_model = &model;
    m_state = &state;
    m_step = step;
    m_elapsed = elapsed;
    m_instant = state.now;
    m_latest = state.crowd && step != nullptr && elapsed > 0 ? step->outcome.get() : &state;
    m_between.reset();
    if (state.crowd) {
        m_instant.time = time;
        m_between.emplace(model, state, *m_latest, elapsed).placeBodies(m_instant);
    } else if (step != nullptr) {
        step->sample(model, state.now, elapsed, m_instant);
    }
    m_instant.time = time;
    m_hasForces = false;
    m_ledger.reset();
}

Ledger Observation::ledgerBetween() const {
    Ledger ledger{kineticEnergy(model(), m_instant), potentialEnergy(model(), m_instant, m_latest->contacts),
                  m_between->blend(m_state->heat, m_latest->heat),
                  m_between->blend(m_state->work, m_latest->work)};
    for (int body = 0; body < std::ssize(model().softBodies); ++body) {
        const SoftTotals totals = softTotals(body);
        ledger.kinetic += totals.kinetic();
        ledger.potential += totals.potential(model().world.gravity);
    }
    return ledger;
}

Vec2 Observation::momentum() const {
    Vec2 total;
    for (const int body : model().freeBodies) {
        total += model().bodies[body].mass * m_instant.bodies[body].velocity;
    }
    for (int body = 0; body < std::ssize(model().softBodies); ++body) {
        const SoftTotals totals = softTotals(body);
        total += totals.mass * totals.velocity;
    }
    return total;
}

const Ledger& Observation::ledger() const {
    if (!m_ledger && m_between) {
        m_ledger = ledgerBetween();
    } else if (!m_ledger) {
        const auto tally = [&](Step::Tally which) {
            return m_step != nullptr ? m_step->tally(which, m_elapsed) : 0;
        };
        m_ledger = {kineticEnergy(model(), m_instant), potentialEnergy(model(), m_instant, m_state->contacts),
                    m_state->heat + std::max(tally(Step::Heat), 0.0), m_state->work + tally(Step::Work)};
    }
    return *m_ledger;
}

double Observation::distance(int body) const {
    if (m_between) {
        return m_between->blend(m_state->distances[body], m_latest->distances[body]);
    }
    return m_state->distances[body] +
           (m_step != nullptr ? m_step->distance(model(), m_state->now, body, m_elapsed) : 0);
}

Acceleration Observation::acceleration(int body) const {
    const Motion& motion = m_instant.bodies[body];
    return model().bodies[body].isFree() ? forces().accelerationOf(model(), body)
                                         : Acceleration{motion.acceleration, motion.alpha};
}

Vec2 Observation::netForce(int body) const {
    const Body& own = model().bodies[body];
    return own.isFree() ? forces().loads.net[body].force : own.mass * m_instant.bodies[body].acceleration;
}

double Observation::tension(int link) const {
    const std::vector<Constraint>& constraints = m_latest->contacts.constraints;
    std::vector<double> partForces(model().links[link]->parts.size());
    // Links come first among the constraints.
    for (std::size_t index = 0;
         index < constraints.size() && constraints[index].id.source == Constraint::Source::Link; ++index) {
        if (constraints[index].id.link == link) {
            partForces[constraints[index].id.part] = forces().rowForces[index];
        }
    }
    return model().links[link]->tension(m_instant, partForces);
}

std::vector<ForceReading> Observation::forcesOn(int body) const {
    const std::span<const Load> loads = loadsOn(body);
    std::vector<ForceReading> readings;
    readings.reserve(loads.size());
    for (auto load = loads.begin(); load != loads.end(); ++load) {
        if (std::any_of(loads.begin(), load, [&](const Load& earlier) { return areAlike(earlier, *load); })) {
            continue;
        }
        ForceReading reading = withoutNoise(resultantOf({load, loads.end()}, m_instant.bodies[body].position),
                                            forces().loads.net[body]);
        if (reading.force != Vec2{} || reading.couple != 0) {
            readings.push_back(std::move(reading));
        }
    }
    return readings;
}

ForceReading Observation::forceOn(int body, ForceKind kind, std::string_view source) const {
    const std::span<const Load> loads = loadsOn(body);
    const Vec2 centre = m_instant.bodies[body].position;
    const auto first = std::ranges::find_if(
        loads, [&](const Load& load) { return load.kind == kind && load.source == source; });
    return first == loads.end()
               ? ForceReading{kind, std::string(source), {}, centre}
               : withoutNoise(resultantOf({first, loads.end()}, centre), forces().loads.net[body]);
}

Frame Observation::frame(std::shared_ptr<const Looks> looks) const {
    Frame frame{m_instant.time, std::move(looks), {}, {}, ledger(), approximate(), m_between.has_value()};
    if (m_between) {
        frame.softBodies = m_between->softFrames();
    }
    static_cast<void>(forces(true));
    frame.bodies.reserve(model().bodies.size());
    for (int body = 1; body < std::ssize(model().bodies); ++body) {
        const Motion& motion = m_instant.bodies[body];
        const Acceleration change = acceleration(body);
        frame.bodies.push_back({motion.position, motion.angle, motion.velocity, motion.omega, change.linear,
                                change.angular, netForce(body), forcesOn(body)});
    }
    for (int link = 0; link < std::ssize(model().links); ++link) {
        frame.links.push_back({model().links[link]->path(m_instant), tension(link)});
    }
    return frame;
}

const Forces& Observation::forces(bool withEach) const {
    Forces& found = m_dynamics.forces;
    if (m_hasForces && (found.loads.keepsEach || !withEach)) {
        return found;
    }
    found.loads.keepsEach = withEach || !m_between;
    if (m_state->episode.active || m_between) {
        found.applyLaws(model(), m_instant, m_latest->contacts, m_state->hand);
        if (m_between) {
            addContactLoads(model(), m_instant, *m_latest->crowd, found.loads);
            addSoftLoads(model(), m_instant, m_latest->soft, found.loads);
        }
        std::ranges::transform(m_latest->contacts.constraints, found.rowForces.begin(), &Constraint::force);
        found.applyRows(model(), m_instant, m_latest->contacts);
    } else {
        m_dynamics.solve(model(), m_instant, *m_state);
    }
    sortLoads();
    m_hasForces = true;
    return found;
}

/// A counting sort, since a crowd has tens of thousands.
void Observation::sortLoads() const {
    const std::vector<Load>& loads = m_dynamics.forces.loads.each;
    m_loadEnds.assign(model().bodies.size(), 0);
    for (const Load& load : loads) {
        ++m_loadEnds[load.body];
    }
    std::exclusive_scan(m_loadEnds.begin(), m_loadEnds.end(), m_loadEnds.begin(), std::size_t{0});
    m_loadsByBody.resize(std::max(m_loadsByBody.size(), loads.size()));
    for (const Load& load : loads) {
        m_loadsByBody[m_loadEnds[load.body]++] = load;
    }
}

std::span<const Load> Observation::loadsOn(int body) const {
    static_cast<void>(forces(true));
    const std::size_t first = body > 0 ? m_loadEnds[body - 1] : 0;
    return std::span(m_loadsByBody).subspan(first, m_loadEnds[body] - first);
}

} // namespace windfall::physics
