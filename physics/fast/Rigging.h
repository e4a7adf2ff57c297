#pragma once

#include "physics/constraints/Forces.h"
#include "physics/fast/Movers.h"
#include "physics/fast/Softness.h"

namespace windfall::physics {

/// All but gravity and plain contacts during one step: forces, links, bumpers and tracks that hold. They are
/// few, and use the same laws and rows as the exact solver.
class Rigging {
public:
    /// Finds the constraints of the step and puts them in the state, which must be as the step begins.
    Rigging(const Model& model, State& state, double step);

    /// Whether there is nothing but gravity.
    [[nodiscard]] bool empty() const { return m_empty; }

    /// Works out the laws and rows for the substep whose middle is at `time`, and sets the movers' gains.
    void look(double time, Movers& movers);
    /// Swaps the last substep's impulses, which the movers have repeated, for the same along the new rows.
    void applyFirstGuess(Movers& movers);
    void push(const Softness& softness, Movers& movers) { solve(softness, true, movers); }
    void relax(Movers& movers) { solve({}, false, movers); }
    /// Adds up this substep's work and heat.
    void book(const Movers& movers);
    /// Writes the latest substep's forces to the state's constraints.
    void store(const Movers& movers);

    double lawWork = 0; ///< J from outside, by forces, wind and the hand
    double lawHeat = 0; ///< J of drag and damping
    double rowWork = 0; ///< J from outside, by motors and driven bodies
    /// The largest change of the gains from one substep to the next, over the speed. Where a stiff spring or
    /// a strong drag makes this near 1, the substep is too long.
    double roughness = 0;

private:
    void noteGains(Movers& movers);
    void solve(const Softness& softness, bool closesGaps, Movers& movers);

    const Model& m_model;
    State& m_state;
    bool m_empty;
    Instant m_instant;
    Forces m_forces;
    std::vector<Row> m_lastRows;
    std::vector<double> m_masses;   ///< that each row feels, kg
    std::vector<double> m_impulses; ///< N·s
    bool m_hasGains = false;
};

} // namespace windfall::physics
