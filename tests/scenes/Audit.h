#pragma once

#include "physics/run/Simulation.h"

namespace windfall::tests {

/// The worst breaches of the laws over a run, judged from its frames alone and by geometry of its own.
struct Audit {
    double ledgerDrift = 0;    ///< of energy − work, as a share of the largest entry or 1 J
    double heatFall = 0;       ///< likewise
    double deepestOverlap = 0; ///< m, between bodies that are rigid to each other
    double forceMismatch = 0;  ///< between the single forces' sum and m·a, as a share of their sizes or 1 N
    bool isFinite = true;

    /// Runs the simulation on to `time`, and looks at it `looks` times on the way.
    Audit(physics::Simulation& simulation, double time, int looks);
};

} // namespace windfall::tests
