#pragma once

#include "physics/constraints/Islands.h"

namespace windfall::physics {

/// result = unforced + response × force, for the rows of one island, with a law on each row.
/// It serves forces and accelerations, impulses and velocities, and shifts and gaps alike.
/// Every row is scaled to a response of 1, so that one tolerance suits light and heavy bodies.
struct ForceProblem {
    struct Law {
        RowKind kind = RowKind::Equality;
        Mode mode = Mode::Held;
        bool locked = false; ///< a grip that slides keeps its mode
        double coefficient = 0;
        double load = 0;
        std::array<int, 2> pressedBy{-1, -1};
    };

    /// Beyond this many rows, dense algebra is too slow to be of use.
    static constexpr std::size_t mostRows = 240;

    int size = 0;
    std::vector<Law> laws;
    std::vector<double> scale;
    std::vector<double> response; ///< size × size, and symmetric
    std::vector<double> unforced;
    std::vector<double> force;
    std::vector<double> result;

    /// Takes the island's entries out of lists that cover all rows.
    void load(const Model& model, std::span<const Constraint> constraints, std::span<const Row> rows,
              std::span<const double> unforcedOfRows, const Island& island);

    /// Finds the forces that the present modes give, whether or not they obey the laws. Where that leaves
    /// them open, it takes the least.
    void solveInModes();
    /// Brings every result to 0 as nearly as gentle forces can, whatever the laws.
    void solveGently();

    [[nodiscard]] double trueForce(int row) const { return force[row] / scale[row]; }
    /// The largest force that a grip can have.
    [[nodiscard]] double limit(int row) const;
    /// By how much a grip's limit grows with the force of a row that presses it.
    [[nodiscard]] double limitPerForce(int grip, int presser) const {
        return laws[grip].coefficient * scale[grip] / scale[presser];
    }
    [[nodiscard]] double baseLimit(int grip) const {
        return laws[grip].coefficient * scale[grip] * laws[grip].load;
    }
    /// A grip that nothing presses.
    [[nodiscard]] bool isIdle(int row) const;
    /// The size of the largest force or unforced value, to which tolerances are relative.
    [[nodiscard]] double magnitude() const;
    /// The same for results, which stay small where a heavy body presses on a light one.
    [[nodiscard]] double resultMagnitude() const;

private:
    [[nodiscard]] double magnitudeWith(double forceWeight) const;
    void computeResults();

    std::vector<int> m_unknowns;
    std::vector<double> m_matrix;
    std::vector<double> m_target;
};

} // namespace windfall::physics
