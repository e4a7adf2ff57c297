#include "physics/exact/Impacts.h"

#include "physics/constraints/Speeds.h"
#include "physics/exact/ModeSearch.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Source = ConstraintId::Source;

/// One instant's impacts. Nothing moves in an instant, so the rows stay the same throughout.
class Impact {
public:
    Impact(const Model& model, State& state)
        : m_model(model), m_state(state), m_constraints(state.contacts.constraints),
          m_rest(restSpeed(state.now)) {
        computeRows(model, state.now, m_constraints, bumpersOf(model, state.now, state.contacts), m_rows);
        for (Constraint& constraint : m_constraints) {
            constraint.kind = constraint.heldToTrack ? RowKind::Equality : constraint.kind;
        }
        measureRates();
    }

    /// Takes the fastest pair first, so that a blow passes through touching bodies one pair at a time.
    bool resolve() {
        const int bouncingRounds = 200 + 10 * static_cast<int>(m_rows.size());
        for (int round = 0; round < bouncingRounds + 5; ++round) {
            const double fastest = fastestApproach();
            const bool allInelastic =
                fastest > m_rest && (fastest < leastBounceSpeed || round >= bouncingRounds);
            const std::vector<BodyPair> struck =
                allInelastic ? std::vector<BodyPair>() : pairsApproachingAt(fastest);
            const std::vector<Island> broken = brokenIslands([&](const Constraint& normal) {
                return allInelastic || normal.restitution == 0 || normal.heldToTrack ||
                       std::ranges::find(struck, normal.id.features.bodies()) != struck.end();
            });
            if (broken.empty()) {
                return true;
            }
            if (!std::ranges::all_of(broken,
                                     [&](const Island& island) { return strike(island, !allInelastic); })) {
                return false;
            }
        }
        return false;
    }

    bool resolveLinks() {
        const std::vector<Island> broken = brokenIslands([](const Constraint&) { return false; });
        return std::ranges::all_of(broken, [&](const Island& island) { return strike(island, false); });
    }

private:
    void measureRates() {
        m_rates.clear();
        for (const Row& row : m_rows) {
            m_rates.push_back(row.rate(m_state.now));
        }
    }

    [[nodiscard]] bool canBounce(std::size_t index) const {
        return m_constraints[index].id.source == Source::Normal && !m_constraints[index].heldToTrack;
    }

    [[nodiscard]] double fastestApproach() const {
        double fastest = 0;
        for (std::size_t index = 0; index < m_rows.size(); ++index) {
            fastest = std::max(fastest, canBounce(index) ? -m_rates[index] : 0);
        }
        return fastest;
    }

    [[nodiscard]] std::vector<BodyPair> pairsApproachingAt(double speed) const {
        std::vector<BodyPair> pairs;
        for (std::size_t index = 0; index < m_rows.size() && speed > m_rest; ++index) {
            if (canBounce(index) && -m_rates[index] >= speed * (1 - 1e-9)) {
                pairs.push_back(m_constraints[index].id.features.bodies());
            }
        }
        return pairs;
    }

    [[nodiscard]] bool isBroken(int index) const {
        const RowKind kind = m_constraints[index].kind;
        return kind != RowKind::Grip &&
               (kind == RowKind::Equality ? std::abs(m_rates[index]) : -m_rates[index]) > m_rest;
    }

    /// Among the links, the contacts that `takesPart`, and their friction. What has a finite force, such as a
    /// bumper or a limited motor, gives no impulse.
    template <typename Filter>
    [[nodiscard]] std::vector<Island> brokenIslands(Filter takesPart) const {
        std::vector<int> members;
        for (int index = 0; index < std::ssize(m_constraints); ++index) {
            const Constraint& constraint = m_constraints[index];
            const int presser = constraint.pressedBy[0];
            const bool isMember = constraint.kind == RowKind::Grip
                                      ? constraint.id.source != Source::Rolling &&
                                            std::ranges::binary_search(members, presser) &&
                                            !m_constraints[presser].heldToTrack
                                      : constraint.id.source == Source::Link || takesPart(constraint);
            if (isMember) {
                members.push_back(index);
            }
        }
        std::vector<Island> islands = islandsOf(m_model, m_rows, members);
        std::erase_if(islands, [&](const Island& island) {
            return std::ranges::none_of(island, [&](int index) { return isBroken(index); });
        });
        return islands;
    }

    void push(int index, double impulse, std::vector<double>& impulses) {
        applyImpulse(m_model, m_rows[index], impulse, m_state.now);
        impulses[index] += impulse;
    }

    /// Adds the least impulses after which no row of the island is broken.
    bool stop(const Island& island, const std::vector<double>& ratesAtStart, std::vector<double>& impulses) {
        if (island.size() > ForceProblem::mostRows) {
            return false;
        }
        m_problem.load(m_model, m_constraints, m_rows, m_rates, island);
        for (int row = 0; row < m_problem.size; ++row) {
            const Constraint& constraint = m_constraints[island[row]];
            const bool wasSliding = std::abs(ratesAtStart[island[row]]) > m_rest;
            ForceProblem::Law& law = m_problem.laws[row];
            law.coefficient = wasSliding ? constraint.kineticCoefficient : constraint.staticCoefficient;
            law.mode =
                law.kind == RowKind::Unilateral && m_rates[island[row]] > m_rest ? Mode::Open : Mode::Held;
        }
        if (!findModes(m_problem)) {
            return false;
        }
        for (int row = 0; row < m_problem.size; ++row) {
            push(island[row], m_problem.trueForce(row), impulses);
        }
        measureRates();
        return true;
    }

    /// Poisson's law: each contact gives back a share of the impulse that compressed it.
    bool rebound(const Island& island, double boldness, const std::vector<double>& ratesAtStart,
                 std::vector<double>& impulses) {
        std::vector<double> returned(m_rows.size());
        for (const int index : island) {
            if (canBounce(index)) {
                returned[index] = boldness * m_constraints[index].restitution * impulses[index];
                push(index, returned[index], impulses);
            }
            for (const int presser : m_constraints[index].pressedBy) {
                m_rows[index].load += presser >= 0 ? returned[presser] : 0;
            }
        }
        measureRates();
        const bool solved = std::ranges::max(returned) == 0 || stop(island, ratesAtStart, impulses);
        for (const int index : island) {
            m_rows[index].load = 0;
        }
        return solved;
    }

    bool strike(const Island& island, bool bounces) {
        const Instant before = m_state.now;
        const std::vector<double> ratesAtStart = m_rates;
        // With friction and several contacts, the full rebound can add energy. It is then lessened.
        for (const double boldness : {1.0, 0.97, 0.9, 0.75, 0.5, 0.0}) {
            std::vector<double> impulses(m_rows.size());
            const bool solved = stop(island, ratesAtStart, impulses) &&
                                (!bounces || rebound(island, boldness, ratesAtStart, impulses));
            if (solved && book(island, ratesAtStart, impulses)) {
                return true;
            }
            m_state.now = before;
            m_rates = ratesAtStart;
            if (!solved) {
                break;
            }
        }
        return false;
    }

    /// An impulse does work at the mean of its row's rates before and after. Refuses a gain of energy.
    bool book(const Island& island, const std::vector<double>& ratesAtStart,
              const std::vector<double>& impulses) {
        double heat = 0;
        double motorsShare = 0;
        double work = 0;
        double size = 0;
        for (const int index : island) {
            const double loss = -impulses[index] * (ratesAtStart[index] + m_rates[index]) / 2;
            heat += loss;
            motorsShare += m_constraints[index].isMotor ? loss : 0;
            work -= impulses[index] * drivenRate(m_model, m_state.now, m_rows[index]);
            size += std::abs(impulses[index]) * (std::abs(ratesAtStart[index]) + m_rest);
        }
        const double roundingError = 1e-12 * size;
        if (heat < -1000 * roundingError) {
            return false;
        }
        // A motor that comes up to speed loses nothing: it just puts that much less in.
        motorsShare = std::min(motorsShare, std::max(heat, 0.0));
        heat -= motorsShare;
        m_state.heat += heat > roundingError ? heat : 0;
        m_state.work += work - motorsShare;
        return true;
    }

    const Model& m_model;
    State& m_state;
    std::vector<Constraint> m_constraints;
    double m_rest;
    std::vector<Row> m_rows;
    std::vector<double> m_rates;
    ForceProblem m_problem;
};

} // namespace

bool resolveImpacts(const Model& model, State& state) {
    return Impact(model, state).resolve();
}

bool resolveLinks(const Model& model, State& state) {
    return Impact(model, state).resolveLinks();
}

} // namespace windfall::physics
