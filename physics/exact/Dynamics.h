#pragma once

#include "physics/constraints/Forces.h"
#include "physics/exact/ForceProblem.h"
#include "physics/run/State.h"

namespace windfall::physics {

/// Solves for the constraints' forces at an instant within a step, with each in the mode that the step has.
class Dynamics {
public:
    /// What the guards watch on one row, in the scaled units of its island.
    struct Gauge {
        double force = 0;
        double limit = 0;
        double result = 0;
        double magnitude = 0;
        double resultMagnitude = 0;
    };

    Forces forces;
    std::vector<Gauge> gauges;
    /// How much of the force that bends a path along its constraint is applied. Only 1 gives true forces.
    double bendingShare = 1;

    void solve(const Model& model, const Instant& instant, const State& state);

private:
    std::vector<double> m_unforced;
    ForceProblem m_problem;
};

} // namespace windfall::physics
