#pragma once

#include "physics/constraints/Constraint.h"
#include "physics/elements/Hand.h"
#include "physics/exact/Pace.h"
#include "physics/fast/Crowd.h"
#include "physics/run/Ledger.h"
#include "physics/soft/SoftState.h"

namespace windfall::physics {

/// A stretch of time that is taken in impulse steps.
struct Episode {
    bool active = false;
    double end = -infinity;
    double length = 0;
    double stepSize = 0;
};

/// All that evolves, solver caches included, at the start of a step. A copy continues bit for bit.
struct State {
    Instant now;
    std::vector<double> distances; ///< that each body has travelled, m
    double heat = 0;               ///< J
    double work = 0;               ///< J
    Contacts contacts;
    Hand hand;
    SoftStates soft;
    std::optional<Crowd> crowd; ///< while the fast solver has the run

    double stepSize = 1e-3; ///< s, for the next try
    Pace pace;
    Episode episode;
    Account account;
    bool approximate = false;
};

double kineticEnergy(const Body& body, const BodyState& state);
double kineticEnergy(const Model& model, const Instant& instant);
double potentialEnergy(const Model& model, const Instant& instant, const Contacts& contacts);
Ledger ledgerOf(const Model& model, const State& state);
/// Kinetic and potential.
double mechanicalEnergy(const Model& model, const State& state);
/// About how much memory it takes.
std::size_t bytesOf(const State& state);

} // namespace windfall::physics
