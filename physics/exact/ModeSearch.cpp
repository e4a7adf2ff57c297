#include "physics/exact/ModeSearch.h"

#include "physics/exact/Lemke.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// How far a row breaks its law, and the mode to try instead.
struct Breach {
    int row = 0;
    double size = 0;
    Mode remedy = Mode::Held;
};

/// Results are multiplied by `resultWeight`, which makes them comparable with forces.
Breach breachOf(const ForceProblem& problem, int row, double resultWeight) {
    const ForceProblem::Law& law = problem.laws[row];
    const double force = problem.force[row];
    const double result = resultWeight * problem.result[row];
    if (law.locked || problem.isIdle(row)) {
        return {row};
    }
    if (law.mode != Mode::Held) {
        return {row, law.mode == Mode::Backward ? result : -result, Mode::Held};
    }
    // A held row has a result only where the held rows contradict each other.
    const Breach contradiction{row, std::abs(result) / 10, Mode::Held};
    if (law.kind == RowKind::Equality) {
        return contradiction;
    }
    if (law.kind == RowKind::Unilateral) {
        const Breach pulling{row, std::max(-force, result / 10), Mode::Open};
        return pulling.size >= contradiction.size ? pulling : contradiction;
    }
    const double excess = std::abs(force) - std::max(problem.limit(row), 0.0);
    const bool forward = excess >= contradiction.size ? force < 0 : result > 0;
    return {row, std::max(excess, contradiction.size), forward ? Mode::Forward : Mode::Backward};
}

/// Changes the mode of the worst row until none is wrong. Rows that are equally wrong change together, which
/// keeps a symmetric scene symmetric.
bool pivot(ForceProblem& problem, double tolerance) {
    std::vector<std::vector<Mode>> tried;
    for (int count = 0; count < 20 + problem.size; ++count) {
        std::vector<Mode> modes(problem.laws.size());
        std::ranges::transform(problem.laws, modes.begin(), &ForceProblem::Law::mode);
        if (std::ranges::find(tried, modes) != tried.end()) {
            return false;
        }
        problem.solveInModes();

        bool obeyed = true;
        double worst = 0;
        std::vector<Breach> curable;
        const double allowed = tolerance * problem.magnitude();
        const double resultWeight = problem.magnitude() / problem.resultMagnitude();
        for (int row = 0; row < problem.size; ++row) {
            const Breach breach = breachOf(problem, row, resultWeight);
            obeyed = obeyed && breach.size <= allowed;
            if (breach.size > allowed && breach.remedy != modes[row]) {
                curable.push_back(breach);
                worst = std::max(worst, breach.size);
            }
        }
        if (obeyed) {
            return true;
        }
        for (const Breach& breach : curable) {
            if (breach.size >= worst * (1 - 1e-9)) {
                problem.laws[breach.row].mode = breach.remedy;
            }
        }
        tried.push_back(std::move(modes));
    }
    return false;
}

/// The problem in Lemke's form. Each row's force is a push less a pull, neither negative, and a grip has a
/// third unknown, the size of its slip, which is positive only when the force is at its limit.
class StandardForm {
public:
    StandardForm(const ForceProblem& problem, double softness)
        : m_problem(problem), m_magnitude(problem.magnitude()) {
        for (const ForceProblem::Law& law : problem.laws) {
            m_first.push_back(m_size);
            m_size += unknownsOf(law);
        }
        m_matrix.resize(static_cast<std::size_t>(m_size) * m_size);
        m_constants.resize(m_size);
        for (int row = 0; row < problem.size; ++row) {
            addEquations(row, softness);
        }
    }

    bool guessModes(std::vector<ForceProblem::Law>& laws) const {
        const std::optional<std::vector<double>> z = solveComplementarity(m_matrix, m_constants);
        for (int row = 0; row < m_problem.size && z; ++row) {
            const double* own = z->data() + m_first[row];
            if (laws[row].kind == RowKind::Unilateral) {
                laws[row].mode = own[Push] > 0 ? Mode::Held : Mode::Open;
            } else if (laws[row].kind == RowKind::Grip && !laws[row].locked) {
                const Mode atLimit = own[Pull] > own[Push] ? Mode::Forward : Mode::Backward;
                laws[row].mode = own[Slip] > 0 ? atLimit : Mode::Held;
            }
        }
        return z.has_value();
    }

private:
    enum Unknown { Push, Pull, Slip };

    static int unknownsOf(const ForceProblem::Law& law) {
        if (law.kind == RowKind::Grip) {
            return law.locked ? 0 : 3;
        }
        return law.kind == RowKind::Equality ? 2 : 1;
    }

    double& entry(int equation, int unknown) { return m_matrix[equation * m_size + unknown]; }

    void addLimit(int equation, int grip, double factor) {
        m_constants[equation] += factor * m_problem.baseLimit(grip) / m_magnitude;
        for (const int presser : m_problem.laws[grip].pressedBy) {
            if (presser >= 0) {
                entry(equation, m_first[presser]) += factor * m_problem.limitPerForce(grip, presser);
            }
        }
    }

    void addResult(int equation, int row, double sign) {
        m_constants[equation] += sign * m_problem.unforced[row] / m_magnitude;
        for (int other = 0; other < m_problem.size; ++other) {
            const ForceProblem::Law& law = m_problem.laws[other];
            const double response = sign * m_problem.response[row * m_problem.size + other];
            if (law.locked) {
                addLimit(equation, other, law.mode == Mode::Forward ? -response : response);
                continue;
            }
            entry(equation, m_first[other] + Push) += response;
            if (law.kind != RowKind::Unilateral) {
                entry(equation, m_first[other] + Pull) -= response;
            }
        }
    }

    void addEquations(int row, double softness) {
        const int first = m_first[row];
        const int count = unknownsOf(m_problem.laws[row]);
        for (int unknown = Push; unknown < std::min<int>(count, Slip); ++unknown) {
            addResult(first + unknown, row, unknown == Push ? 1 : -1);
            entry(first + unknown, first + unknown) += softness;
        }
        if (count > Slip) {
            addLimit(first + Slip, row, 1);
            entry(first + Push, first + Slip) = entry(first + Pull, first + Slip) = 1;
            entry(first + Slip, first + Push) = entry(first + Slip, first + Pull) = -1;
        }
    }

    const ForceProblem& m_problem;
    double m_magnitude;
    int m_size = 0;
    std::vector<int> m_first; ///< each row's first unknown
    std::vector<double> m_matrix;
    std::vector<double> m_constants;
};

} // namespace

bool findModes(ForceProblem& problem) {
    constexpr double tolerance = 1e-11;
    constexpr double toleranceAfterLemke = 1e-10;
    if (pivot(problem, tolerance)) {
        return true;
    }
    // A little softness makes redundant rows share their load, much as the least-norm solution does.
    for (const double softness : {1e-8, 0.0, 1e-5}) {
        std::ranges::fill(problem.force, 0);
        if (StandardForm(problem, softness).guessModes(problem.laws) && pivot(problem, toleranceAfterLemke)) {
            return true;
        }
    }
    return false;
}

} // namespace windfall::physics
