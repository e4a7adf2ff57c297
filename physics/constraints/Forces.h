#pragma once

#include "physics/constraints/Constraint.h"
#include "physics/elements/Hand.h"

namespace windfall::physics {

struct Acceleration {
    Vec2 linear;
    double angular = 0;
};

/// Every force at one instant. Its lists are kept, so that using it again allocates nothing.
struct Forces {
    Loads loads;
    std::vector<Bumper> bumpers;
    std::vector<Row> rows; ///< one for each constraint
    std::vector<double> rowForces;

    /// Starts afresh, with the forces that follow from laws. It also computes the rows.
    void applyLaws(const Model& model, const Instant& instant, const Contacts& contacts, const Hand& hand);
    /// Adds rowForces, with their heat and work.
    void applyRows(const Model& model, const Instant& instant, const Contacts& contacts);

    /// From the forces so far. It is 0 for a body that is not free.
    [[nodiscard]] Acceleration accelerationOf(const Model& model, int body) const;
    /// How fast each row's rate changes under the forces so far.
    void computeRowAccelerations(const Model& model, std::vector<double>& accelerations) const;
};

} // namespace windfall::physics
