#include "physics/exact/Projection.h"

#include "physics/constraints/Gather.h"
#include "physics/constraints/Speeds.h"
#include "physics/exact/ForceProblem.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// The rows that a projection acts on, and what is wrong with each.
struct Drift {
    std::vector<Row> rows;
    std::vector<int> members;
    std::vector<double> errors; ///< by row
    double greatest = 0;

    Drift(const Model& model, const State& state) : errors(state.contacts.constraints.size()) {
        computeRows(model, state.now, state.contacts.constraints, bumpersOf(model, state.now, state.contacts),
                    rows);
    }

    void add(int index, double error, double negligible) {
        members.push_back(index);
        errors[index] = error;
        greatest = std::max(greatest, std::abs(error) > negligible ? std::abs(error) : 0);
    }

    /// Calls apply(row's index, amount) with the least correction that removes the errors.
    template <typename Apply>
    void correct(const Model& model, Apply apply) const {
        const std::vector<Constraint> lawless(rows.size());
        ForceProblem problem;
        for (const Island& island : islandsOf(model, rows, members)) {
            problem.load(model, lawless, rows, errors, island);
            problem.solveGently();
            for (int row = 0; row < problem.size; ++row) {
                apply(island[row], problem.trueForce(row));
            }
        }
    }
};

/// A body that is held still should read 0, and not rounding error.
void stopCreeping(const Drift& drift, Instant& instant) {
    constexpr double least = 1e-13; // m/s and rad/s
    for (const int index : drift.members) {
        for (const int body : {drift.rows[index].a.body, drift.rows[index].b.body}) {
            Motion& motion = instant.bodies[body];
            for (double* value : {&motion.velocity.x, &motion.velocity.y, &motion.omega}) {
                *value = std::abs(*value) < least ? 0 : *value;
            }
        }
    }
}

} // namespace

void projectPositions(const Model& model, State& state) {
    // The gaps are not linear in the positions, so a large drift takes more than one pass.
    constexpr int mostPasses = 8;
    constexpr double linearUpTo = 1e-8; // m
    for (int pass = 0; pass < mostPasses && !state.contacts.constraints.empty(); ++pass) {
        Drift drift(model, state);
        for (int index = 0; index < std::ssize(drift.rows); ++index) {
            const Constraint& constraint = state.contacts.constraints[index];
            const Row& row = drift.rows[index];
            if (constraint.kind != RowKind::Grip && (constraint.mode == Mode::Held || row.gap < 0)) {
                drift.add(index, row.gap, 1e-4 * tautTolerance(row));
            }
        }
        if (drift.greatest > 0) {
            drift.correct(model, [&](int index, double shift) {
                applyShift(model, drift.rows[index], shift, state.now);
            });
            model.complete(state.now);
        }
        if (drift.greatest < linearUpTo) {
            return;
        }
    }
}

double projectVelocities(const Model& model, State& state) {
    Drift drift(model, state);
    for (int index = 0; index < std::ssize(drift.rows); ++index) {
        if (state.contacts.constraints[index].isStill()) {
            drift.add(index, drift.rows[index].rate(state.now), 1e-14);
        }
    }
    // What an integrator let drift is its error, and must show in the ledger. Only a real closing makes heat.
    const bool isReal = drift.greatest > restSpeed(state.now) && model.world.integrator == Integrator::Exact;
    if (drift.greatest > 0) {
        drift.correct(model, [&](int index, double impulse) {
            applyImpulse(model, drift.rows[index], impulse, state.now);
            state.heat -= isReal ? impulse * drift.errors[index] / 2 : 0;
            state.work -= isReal ? impulse * drivenRate(model, state.now, drift.rows[index]) : 0;
        });
    }
    stopCreeping(drift, state.now);
    return drift.greatest;
}

} // namespace windfall::physics
