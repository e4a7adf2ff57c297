#include "physics/exact/Lemke.h"

#include <Eigen/Core>

#include <algorithm>
#include <numeric>
#include <utility>

namespace windfall::physics {
namespace {

using Index = Eigen::Index;

/// The equations w − M·z − z₀ = q. Its columns are w, z, the artificial z₀, and q.
class Tableau {
public:
    Tableau(const std::vector<double>& m, const std::vector<double>& q)
        : m_size(std::ssize(q)), m_cells(m_size, 2 * m_size + 2), m_basis(q.size()) {
        m_cells.leftCols(m_size).setIdentity();
        m_cells.middleCols(m_size, m_size) = -Eigen::Map<const Cells>(m.data(), m_size, m_size);
        m_cells.col(artificial()).setConstant(-1);
        m_cells.col(values()) = Eigen::Map<const Eigen::VectorXd>(q.data(), m_size);
        std::iota(m_basis.begin(), m_basis.end(), 0);
    }

    bool solve() {
        Index row = 0;
        if (m_cells.col(values()).minCoeff(&row) >= 0) {
            return true;
        }
        Index entering = artificial();
        for (Index count = 0; count < 20 * m_size + 50 && row >= 0; ++count) {
            const Index leaving = pivot(row, entering);
            if (leaving == artificial() || artificialIsSpent()) {
                return true;
            }
            entering = leaving < m_size ? leaving + m_size : leaving - m_size;
            row = blockingRow(entering);
        }
        return false;
    }

    [[nodiscard]] std::vector<double> z() const {
        std::vector<double> found(m_basis.size());
        for (Index row = 0; row < m_size; ++row) {
            if (m_basis[row] >= m_size && m_basis[row] < artificial()) {
                found[m_basis[row] - m_size] = std::max(m_cells(row, values()), 0.0);
            }
        }
        return found;
    }

private:
    using Cells = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

    static constexpr double leastPivot = 1e-11;
    static constexpr double tie = 1e-13;

    [[nodiscard]] Index artificial() const { return 2 * m_size; }
    [[nodiscard]] Index values() const { return 2 * m_size + 1; }

    [[nodiscard]] bool artificialIsSpent() const {
        return m_cells(std::ranges::find(m_basis, artificial()) - m_basis.begin(), values()) < tie;
    }

    Index pivot(Index row, Index column) {
        m_cells.row(row) /= double{m_cells(row, column)};
        for (Index other = 0; other < m_size; ++other) {
            const double factor = m_cells(other, column);
            if (other != row && factor != 0) {
                m_cells.row(other) -= factor * m_cells.row(row);
            }
        }
        return std::exchange(m_basis[row], column);
    }

    /// Ties are broken by the columns of the inverse, in order, which rules out cycling.
    [[nodiscard]] bool blocksSooner(Index row, Index other, Index entering) const {
        for (Index place = -1; place < m_size; ++place) {
            const Index column = place < 0 ? values() : place;
            const double first = m_cells(row, column) / m_cells(row, entering);
            const double second = m_cells(other, column) / m_cells(other, entering);
            if (std::abs(first - second) > tie * std::max(1.0, std::abs(first))) {
                return first < second;
            }
        }
        return false;
    }

    [[nodiscard]] Index blockingRow(Index entering) const {
        Index best = -1;
        for (Index row = 0; row < m_size; ++row) {
            if (m_cells(row, entering) > leastPivot && (best < 0 || blocksSooner(row, best, entering))) {
                best = row;
            }
        }
        return best;
    }

    Index m_size;
    Cells m_cells;
    std::vector<Index> m_basis;
};

} // namespace

std::optional<std::vector<double>> solveComplementarity(const std::vector<double>& m,
                                                        const std::vector<double>& q) {
    Tableau tableau(m, q);
    return tableau.solve() ? std::optional(tableau.z()) : std::nullopt;
}

} // namespace windfall::physics
