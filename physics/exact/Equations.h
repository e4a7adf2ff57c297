#pragma once

#include "physics/exact/Dynamics.h"
#include "physics/run/Step.h"

namespace windfall::physics {

using Variables = std::vector<double>; ///< in the order of a Step's

/// The equations of motion within one step. Its variables are changes since the start, which keeps their
/// digits when the bodies are far from the origin.
class Equations {
public:
    Equations(const Model& model, const State& state, Dynamics& dynamics)
        : m_model(model), m_state(state), m_dynamics(dynamics), m_instant(state.now) {}

    [[nodiscard]] std::size_t size() const {
        return Step::PerBody * m_model.freeBodies.size() + Step::TallyCount;
    }

    void operator()(const Variables& changes, Variables& rates, double elapsed) {
        m_instant.time = m_state.now.time + elapsed;
        placeBodies(m_model, m_state.now, [&](std::size_t variable) { return changes[variable]; }, m_instant);
        m_dynamics.solve(m_model, m_instant, m_state);

        rates.resize(size());
        double* rate = rates.data();
        for (const int body : m_model.freeBodies) {
            const Motion& motion = m_instant.bodies[body];
            const Acceleration acceleration = m_dynamics.forces.accelerationOf(m_model, body);
            rate[Step::X] = motion.velocity.x;
            rate[Step::Y] = motion.velocity.y;
            rate[Step::Angle] = motion.omega;
            rate[Step::Vx] = acceleration.linear.x;
            rate[Step::Vy] = acceleration.linear.y;
            rate[Step::Omega] = acceleration.angular;
            rate += Step::PerBody;
        }
        const Loads& loads = m_dynamics.forces.loads;
        rate[Step::Heat] = loads.heatRate;
        rate[Step::Work] = loads.workRate;
        rate[Step::FormulaBlend] = loads.formulaBlend;
    }

private:
    const Model& m_model;
    const State& m_state;
    Dynamics& m_dynamics;
    Instant m_instant;
};

} // namespace windfall::physics
