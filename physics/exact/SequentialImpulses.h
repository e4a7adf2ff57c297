#pragma once

#include "physics/constraints/Constraint.h"

namespace windfall::physics {

/// The impulse nearest to the wanted one that a constraint's law allows, given those of all the constraints.
double allowedImpulse(const Constraint& constraint, const Row& row, std::span<const double> impulses,
                      double wanted);

/// Improves one row's impulse at a time until the rates are as wanted: equal, at least so for a unilateral
/// row, and as near as its limit allows for a grip. It always ends, with or without an exact answer.
/// `impulses` holds a first guess, which must not have been applied yet. A row's load is an impulse here.
void relaxImpulses(const Model& model, std::span<const Constraint> constraints, std::span<const Row> rows,
                   std::span<const double> wantedRates, std::span<double> impulses, Instant& instant);

/// The same for positions: shifts the bodies towards where no row's gap is wrong.
void closeGaps(const Model& model, std::span<const Constraint> constraints, std::span<const Row> rows,
               Instant& instant);

} // namespace windfall::physics
