#include "physics/exact/ImpulseStep.h"

#include "physics/constraints/Forces.h"
#include "physics/constraints/Gather.h"
#include "physics/constraints/Speeds.h"
#include "physics/exact/SequentialImpulses.h"
#include "physics/run/Failures.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// Moreau's midpoint scheme: half a drift, all forces as impulses, and half a drift. A steady force then does
/// exactly the work that the ledger books.
class MidpointStep {
public:
    MidpointStep(const Model& model, State& state, double size)
        : m_model(model), m_state(state), m_size(size) {}

    void take() {
        drift();
        const Contacts previous = std::move(m_state.contacts);
        m_state.contacts = gatherContacts(m_model, m_state.now, previous, m_size);
        m_forces.loads.keepsEach = true;
        m_forces.applyLaws(m_model, m_state.now, m_state.contacts, m_state.hand);
        prepareRows(previous);

        const Instant before = m_state.now;
        if (!kick(true)) {
            m_state.now = before;
            kick(false);
        }
        book(before);
        drift();
        removeOverlaps();
    }

private:
    std::vector<Constraint>& constraints() { return m_state.contacts.constraints; }

    void drift() {
        for (const int body : m_model.freeBodies) {
            Motion& motion = m_state.now.bodies[body];
            motion.position += m_size / 2 * motion.velocity;
            motion.angle += m_size / 2 * motion.omega;
        }
        m_state.now.time += m_size / 2;
        m_model.complete(m_state.now);
        for (std::size_t body = 0; body < m_state.distances.size(); ++body) {
            m_state.distances[body] += m_size / 2 * length(m_state.now.bodies[body].velocity);
        }
    }

    void prepareRows(const Contacts& previous) {
        constexpr double leastSliding = 1e-3; // m/s
        std::map<ConstraintId, double> lastForces;
        for (const Constraint& constraint : previous.constraints) {
            lastForces.emplace(constraint.id, constraint.force);
        }
        for (std::size_t index = 0; index < m_forces.rows.size(); ++index) {
            Constraint& constraint = constraints()[index];
            m_rates.push_back(m_forces.rows[index].rate(m_state.now));
            m_forces.rows[index].load *= m_size;
            constraint.sliding = constraint.kind == RowKind::Grip && std::abs(m_rates.back()) > leastSliding;
            constraint.force = lastForces[constraint.id];
        }
    }

    double wantedRate(std::size_t index, bool bounces) {
        const Constraint& constraint = constraints()[index];
        const double rate = m_rates[index];
        const double gap = std::max(m_forces.rows[index].gap, 0.0);
        if (constraint.kind == RowKind::Grip) {
            return 0;
        }
        if (constraint.kind == RowKind::Equality || constraint.heldToTrack) {
            // On a swing, the rate at the midpoint is minus what it was. Reflecting it keeps the energy.
            const double turning = std::abs(m_forces.rows[index].bias) * m_size;
            return std::abs(rate) <= turning ? -rate : 0;
        }
        const bool strikes = rate < -leastBounceSpeed && gap + m_size * rate < 0;
        if (bounces && strikes && constraint.restitution > 0) {
            return -constraint.restitution * rate;
        }
        return -gap / m_size; // It may just arrive by the next midpoint.
    }

    /// Returns false if the impulses add energy, as several bounces at once can.
    bool kick(bool bounces) {
        for (const int body : m_model.freeBodies) {
            const Acceleration acceleration = m_forces.accelerationOf(m_model, body);
            m_state.now.bodies[body].velocity += m_size * acceleration.linear;
            m_state.now.bodies[body].omega += m_size * acceleration.angular;
        }
        std::vector<double> wanted;
        m_impulses.clear();
        for (std::size_t index = 0; index < m_rates.size(); ++index) {
            wanted.push_back(wantedRate(index, bounces));
            m_impulses.push_back(constraints()[index].force * m_size);
        }
        relaxImpulses(m_model, constraints(), m_forces.rows, wanted, m_impulses, m_state.now);

        double size = 0;
        m_heat = m_work = 0;
        for (std::size_t index = 0; index < m_rates.size(); ++index) {
            const Row& row = m_forces.rows[index];
            const double gain = m_impulses[index] * (m_rates[index] + row.rate(m_state.now)) / 2;
            m_heat -= constraints()[index].isMotor ? 0 : gain;
            m_work += (constraints()[index].isMotor ? gain : 0) -
                      m_impulses[index] * drivenRate(m_model, m_state.now, row);
            size += std::abs(m_impulses[index] * m_rates[index]);
        }
        return m_heat >= -1e-6 * size;
    }

    void book(const Instant& before) {
        for (std::size_t index = 0; index < m_rates.size(); ++index) {
            constraints()[index].force = m_impulses[index] / m_size;
        }
        // The laws work at the mean of the velocities before and after.
        Instant mean = before;
        for (const int body : m_model.freeBodies) {
            mean.bodies[body].velocity =
                0.5 * (before.bodies[body].velocity + m_state.now.bodies[body].velocity);
            mean.bodies[body].omega = 0.5 * (before.bodies[body].omega + m_state.now.bodies[body].omega);
        }
        double workRate = m_forces.loads.workRate;
        for (const Load& load : m_forces.loads.each) {
            if (load.kind == ForceKind::Applied || load.kind == ForceKind::Hand ||
                load.kind == ForceKind::Motor) {
                workRate += load.power(mean) - load.power(before);
            }
        }
        m_forces.applyLaws(m_model, mean, m_state.contacts, m_state.hand);
        m_state.heat += std::max(m_heat + m_size * m_forces.loads.heatRate, 0.0);
        m_state.work += m_work + m_size * workRate;
    }

    void removeOverlaps() {
        std::vector<Row>& rows = m_forces.rows;
        computeRows(m_model, m_state.now, constraints(), m_forces.bumpers, rows);
        std::vector<Constraint> frictionless = constraints();
        for (Constraint& constraint : frictionless) {
            constraint.staticCoefficient = constraint.kineticCoefficient = 0;
        }
        closeGaps(m_model, frictionless, rows, m_state.now);
    }

    const Model& m_model;
    State& m_state;
    double m_size;
    Forces m_forces;
    std::vector<double> m_rates; ///< before the impulses
    std::vector<double> m_impulses;
    double m_heat = 0;
    double m_work = 0;
};

} // namespace

State impulseStep(const Model& model, const State& state, double latest) {
    // The ledger's error in one step, as a share of the energy in play.
    constexpr double smallError = 2e-8;
    constexpr double explosion = 1e-4;
    constexpr double shortestForAccuracy = 3e-5; // s
    constexpr double shortest = 1e-8;            // s

    const double start = state.now.time;
    const double energy = mechanicalEnergy(model, state);
    double leastInPlay = 0;
    for (const int body : model.freeBodies) {
        leastInPlay += model.bodies[body].mass / 2; // as if it moved at 1 m/s
    }
    for (double size = state.episode.stepSize;; size /= 4) {
        const double end = std::min(std::max(start + size, std::nextafter(start, infinity)), latest);
        State next = state;
        MidpointStep(model, next, end - start).take();
        next.now.time = next.now.since = end;

        const double booked = (next.work - state.work) - (next.heat - state.heat);
        const double error = std::abs(mechanicalEnergy(model, next) - energy - booked);
        const double inPlay = leastInPlay + std::abs(energy) + kineticEnergy(model, state.now) + next.heat +
                              std::abs(next.work);
        if (error <= (size > shortestForAccuracy ? smallError : explosion) * inPlay ||
            (size < shortest && std::isfinite(error))) {
            next.episode.stepSize = std::min(std::max(1.5 * size, shortest), longestImpulseStep);
            next.pace.noteTry(0);
            return next;
        }
        if (size < shortest) {
            throw noFiniteMotion(start);
        }
    }
}

void beginImpulseSteps(const Model& model, State& state) {
    constexpr double noTime = 1e-9; // s
    const double time = state.now.time;
    // The first step's forces are those of the impacts, and the second's those that last.
    for (int count = 0; count < 2; ++count) {
        for (Constraint& constraint : state.contacts.constraints) {
            constraint.force = 0;
        }
        MidpointStep(model, state, noTime).take();
        state.now.time = time;
    }
    model.complete(state.now);
}

} // namespace windfall::physics
