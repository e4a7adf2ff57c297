#include "physics/exact/Dynamics.h"

namespace windfall::physics {

void Dynamics::solve(const Model& model, const Instant& instant, const State& state) {
    const Contacts& contacts = state.contacts;
    forces.applyLaws(model, instant, contacts, state.hand);
    for (Row& row : forces.rows) {
        row.bias *= bendingShare;
    }
    forces.computeRowAccelerations(model, m_unforced);
    gauges.resize(forces.rows.size());
    for (const Island& island : contacts.islands) {
        m_problem.load(model, contacts.constraints, forces.rows, m_unforced, island);
        m_problem.solveInModes();
        const double magnitude = m_problem.magnitude();
        const double resultMagnitude = m_problem.resultMagnitude();
        for (int row = 0; row < m_problem.size; ++row) {
            forces.rowForces[island[row]] = m_problem.trueForce(row);
            const double result = m_problem.isIdle(row) ? 0 : m_problem.result[row];
            gauges[island[row]] = {m_problem.force[row], m_problem.limit(row), result, magnitude,
                                   resultMagnitude};
        }
    }
    forces.applyRows(model, instant, contacts);
}

} // namespace windfall::physics
