#include "physics/exact/ModeChoice.h"

#include "physics/constraints/Forces.h"
#include "physics/constraints/Speeds.h"
#include "physics/exact/ModeSearch.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// A grip slips if its result exceeds this share of the island's magnitude.
constexpr double leastSlip = 2e-10;

class IslandChoice {
public:
    IslandChoice(std::vector<Constraint>& constraints, const Island& island)
        : m_constraints(constraints), m_island(island) {}

    bool choose(const Model& model, std::vector<Row>& rows, std::vector<double>& unforced) {
        for (std::size_t attempt = 0; attempt <= m_island.size(); ++attempt) {
            m_problem.load(model, m_constraints, rows, unforced, m_island);
            if (!breakAway()) {
                return false;
            }
            if (!turnTracksRound(rows, unforced)) {
                restoreStaticFriction();
                adoptModes();
                return true;
            }
        }
        return false;
    }

private:
    Constraint& constraint(int row) { return m_constraints[m_island[row]]; }

    [[nodiscard]] double slip(int row) const {
        const ForceProblem::Law& law = m_problem.laws[row];
        const bool canSlip = law.kind == RowKind::Grip && !law.locked;
        return canSlip && std::abs(m_problem.result[row]) > leastSlip * m_problem.resultMagnitude()
                   ? std::abs(m_problem.result[row])
                   : 0;
    }

    /// The slip of a surface that still has static friction.
    double staticSlip(int row) {
        const bool isStatic = m_problem.laws[row].coefficient > constraint(row).kineticCoefficient;
        return isStatic && !m_problem.isIdle(row) ? slip(row) : 0;
    }

    double greatestStaticSlip() {
        double greatest = 0;
        for (int row = 0; row < m_problem.size; ++row) {
            greatest = std::max(greatest, staticSlip(row));
        }
        return greatest;
    }

    /// The surface that slips most drops to kinetic friction first, since the others may then hold.
    bool breakAway() {
        while (findModes(m_problem)) {
            const double greatest = greatestStaticSlip();
            if (greatest == 0) {
                return true;
            }
            for (int row = 0; row < m_problem.size; ++row) {
                if (staticSlip(row) >= greatest * (1 - 1e-9)) {
                    m_problem.laws[row].coefficient = constraint(row).kineticCoefficient;
                }
            }
        }
        return false;
    }

    /// A surface that broke away but has ended up still has static friction again, if that holds.
    void restoreStaticFriction() {
        const ForceProblem lowered = m_problem;
        bool needsSolving = false;
        for (int row = 0; row < m_problem.size; ++row) {
            ForceProblem::Law& law = m_problem.laws[row];
            if (!law.locked && law.coefficient < constraint(row).staticCoefficient && slip(row) == 0) {
                law.coefficient = constraint(row).staticCoefficient;
                needsSolving = needsSolving || law.mode != Mode::Held;
            }
        }
        if (needsSolving && (!findModes(m_problem) || greatestStaticSlip() > 0)) {
            m_problem = lowered;
        }
    }

    /// A track that holds its body pulls where it would otherwise let go.
    bool turnTracksRound(std::vector<Row>& rows, std::vector<double>& unforced) {
        bool turned = false;
        for (int row = 0; row < m_problem.size; ++row) {
            if (constraint(row).heldToTrack &&
                m_problem.result[row] > leastSlip * m_problem.resultMagnitude()) {
                constraint(row).reversed = !constraint(row).reversed;
                rows[m_island[row]] = rows[m_island[row]].reversed();
                unforced[m_island[row]] = -unforced[m_island[row]];
                turned = true;
            }
        }
        return turned;
    }

    void adoptModes() {
        for (int row = 0; row < m_problem.size; ++row) {
            Constraint& own = constraint(row);
            own.mode = own.heldToTrack ? Mode::Held : m_problem.laws[row].mode;
            if (slip(row) > 0) {
                own.sliding = true;
                own.mode = m_problem.result[row] > 0 ? Mode::Forward : Mode::Backward;
            } else if (!own.sliding && own.mode != Mode::Held) {
                own.staticCoefficient = m_problem.laws[row].coefficient;
            }
        }
    }

    std::vector<Constraint>& m_constraints;
    const Island& m_island;
    ForceProblem m_problem;
};

/// Starts each constraint in the mode that it had, unless its rate decides.
void guessMode(Constraint& constraint, double rate, double rest, const Contacts& previous) {
    if (constraint.kind == RowKind::Grip && std::abs(rate) > rest) {
        constraint.sliding = true;
        constraint.mode = rate > 0 ? Mode::Forward : Mode::Backward;
    } else if (const Constraint* before = previous.find(constraint.id)) {
        constraint.mode = before->sliding ? Mode::Held : before->mode;
    } else if (constraint.kind == RowKind::Unilateral &&
               std::ranges::find(previous.released, constraint.id) != previous.released.end()) {
        constraint.mode = Mode::Open;
    }
}

} // namespace

bool chooseModes(const Model& model, State& state, const Contacts& previous, double closing) {
    Contacts& contacts = state.contacts;
    Forces forces;
    computeRows(model, state.now, contacts.constraints, bumpersOf(model, state.now, contacts), forces.rows);
    for (std::size_t index = 0; index < forces.rows.size(); ++index) {
        if (contacts.constraints[index].kind == RowKind::Unilateral &&
            forces.rows[index].rate(state.now) > closing) {
            contacts.constraints[index].mode = Mode::Open;
        }
    }
    contacts.dropOpen();

    forces.applyLaws(model, state.now, contacts, state.hand);
    std::vector<double> unforced;
    forces.computeRowAccelerations(model, unforced);
    const double rest = restSpeed(state.now);
    for (std::size_t index = 0; index < forces.rows.size(); ++index) {
        guessMode(contacts.constraints[index], forces.rows[index].rate(state.now), rest, previous);
    }
    return std::ranges::all_of(islandsOf(model, forces.rows), [&](const Island& island) {
        return island.size() <= ForceProblem::mostRows &&
               IslandChoice(contacts.constraints, island).choose(model, forces.rows, unforced);
    });
}

} // namespace windfall::physics
