#pragma once

#include "physics/constraints/Constraint.h"

namespace windfall::physics {

/// The gap up to which a link's part counts as taut, in metres.
double tautTolerance(const Row& row);

/// Finds every constraint that acts now, all in the mode Held. With a `step` in seconds, it also finds those
/// that could act within an impulse step of that length.
Contacts gatherContacts(const Model& model, const Instant& instant, const Contacts& previous,
                        double step = 0);

} // namespace windfall::physics
