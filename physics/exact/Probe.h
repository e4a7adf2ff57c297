#pragma once

#include "physics/exact/Dynamics.h"
#include "physics/run/Step.h"

#include <utility>

namespace windfall::physics {

/// A look at one time within a step. It works out forces and formulas only if they are asked for.
class Probe {
public:
    void attach(const Model& model, const State& state, const Step& step) {
        m_model = &model;
        m_state = &state;
        m_step = &step;
        m_instant = state.now;
    }

    Probe& at(double elapsed) {
        m_step->sample(*m_model, m_state->now, elapsed, m_instant);
        m_hasDynamics = m_hasSwitches = false;
        return *this;
    }

    [[nodiscard]] const Instant& instant() const { return m_instant; }

    const Dynamics& dynamics() {
        if (!std::exchange(m_hasDynamics, true)) {
            m_dynamics.solve(*m_model, m_instant, *m_state);
        }
        return m_dynamics;
    }

    /// Of all the formulas.
    const std::vector<double>& switches() {
        if (!std::exchange(m_hasSwitches, true)) {
            m_switches.clear();
            for (const BoundFormula& formula : m_model->varyingFormulas) {
                formula.appendSwitches(m_instant, m_switches);
            }
        }
        return m_switches;
    }

private:
    const Model* m_model = nullptr;
    const State* m_state = nullptr;
    const Step* m_step = nullptr;
    Instant m_instant;
    Dynamics m_dynamics;
    std::vector<double> m_switches;
    bool m_hasDynamics = false;
    bool m_hasSwitches = false;
};

} // namespace windfall::physics
