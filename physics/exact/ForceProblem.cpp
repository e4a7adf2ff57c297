#include "physics/exact/ForceProblem.h"

#include "physics/exact/DenseSolve.h"

#include <algorithm>

namespace windfall::physics {

void ForceProblem::load(const Model& model, std::span<const Constraint> constraints,
                        std::span<const Row> rows, std::span<const double> unforcedOfRows,
                        const Island& island) {
    size = static_cast<int>(island.size());
    laws.clear();
    scale.clear();
    unforced.clear();
    for (const int member : island) {
        const Constraint& constraint = constraints[member];
        Law law{constraint.kind, constraint.mode, constraint.sliding, constraint.coefficient(),
                rows[member].load};
        for (std::size_t slot = 0; slot < law.pressedBy.size(); ++slot) {
            if (constraint.pressedBy[slot] >= 0) {
                law.pressedBy[slot] = static_cast<int>(
                    std::ranges::lower_bound(island, constraint.pressedBy[slot]) - island.begin());
            }
        }
        laws.push_back(law);
        const double own = coupling(model, rows[member], rows[member]);
        scale.push_back(own > 0 ? std::sqrt(own) : 1);
        unforced.push_back(unforcedOfRows[member] / scale.back());
    }
    response.resize(island.size() * island.size());
    for (int i = 0; i < size; ++i) {
        for (int j = 0; j <= i; ++j) {
            const double entry = coupling(model, rows[island[i]], rows[island[j]]);
            response[i * size + j] = response[j * size + i] = entry == 0 ? 0 : entry / (scale[i] * scale[j]);
        }
    }
    force.assign(island.size(), 0);
    result = unforced;
}

void ForceProblem::solveInModes() {
    m_unknowns.clear();
    for (int row = 0; row < size; ++row) {
        if (laws[row].mode == Mode::Held && !isIdle(row)) {
            m_unknowns.push_back(row);
        }
    }
    const auto count = static_cast<int>(m_unknowns.size());
    m_matrix.assign(m_unknowns.size() * m_unknowns.size(), 0);
    m_target.clear();
    const auto addResponse = [&](double* column, int row, double factor) {
        for (int i = 0; i < count; ++i) {
            column[i] += factor * response[row * size + m_unknowns[i]];
        }
    };
    const auto columnOf = [&](int row) {
        return m_matrix.data() + (std::ranges::lower_bound(m_unknowns, row) - m_unknowns.begin()) * count;
    };
    for (const int row : m_unknowns) {
        addResponse(columnOf(row), row, 1);
        m_target.push_back(-unforced[row]);
    }
    // A grip at its limit is no unknown: its force goes with those that press it.
    const auto signOf = [&](int row) { return laws[row].mode == Mode::Forward ? -1.0 : 1.0; };
    const auto isAtLimit = [&](int row) {
        return laws[row].kind == RowKind::Grip && laws[row].mode != Mode::Held;
    };
    for (int row = 0; row < size; ++row) {
        if (!isAtLimit(row)) {
            continue;
        }
        addResponse(m_target.data(), row, -signOf(row) * baseLimit(row));
        for (const int presser : laws[row].pressedBy) {
            if (presser >= 0 && laws[presser].mode == Mode::Held) {
                addResponse(columnOf(presser), row, signOf(row) * limitPerForce(row, presser));
            }
        }
    }
    if (count > 0) {
        solveLeastNorm(m_matrix, m_target);
    }

    std::ranges::fill(force, 0);
    for (int i = 0; i < count; ++i) {
        force[m_unknowns[i]] = m_target[i];
    }
    for (int row = 0; row < size; ++row) {
        if (isAtLimit(row)) {
            force[row] = signOf(row) * limit(row);
        }
    }
    computeResults();
}

void ForceProblem::solveGently() {
    std::ranges::transform(unforced, force.begin(), std::negate());
    solveDamped(response, force);
}

double ForceProblem::limit(int row) const {
    double total = baseLimit(row);
    for (const int presser : laws[row].pressedBy) {
        total += presser >= 0 ? limitPerForce(row, presser) * force[presser] : 0;
    }
    return total;
}

bool ForceProblem::isIdle(int row) const {
    const Law& law = laws[row];
    return law.kind == RowKind::Grip && law.load == 0 &&
           std::ranges::none_of(
               law.pressedBy, [&](int presser) { return presser >= 0 && laws[presser].mode == Mode::Held; });
}

double ForceProblem::magnitude() const {
    return magnitudeWith(1);
}

double ForceProblem::resultMagnitude() const {
    return magnitudeWith(1e-3);
}

double ForceProblem::magnitudeWith(double forceWeight) const {
    // Keeps tolerances above rounding error when nothing pushes at all. In m/s², m/s or m.
    constexpr double least = 1e-3;
    double largest = least / *std::ranges::max_element(scale);
    for (int row = 0; row < size; ++row) {
        largest = std::max({largest, std::abs(unforced[row]), forceWeight * std::abs(force[row])});
    }
    return largest;
}

void ForceProblem::computeResults() {
    result = unforced;
    for (int row = 0; row < size; ++row) {
        for (int other = 0; other < size && force[row] != 0; ++other) {
            result[other] += response[row * size + other] * force[row];
        }
    }
}

} // namespace windfall::physics
