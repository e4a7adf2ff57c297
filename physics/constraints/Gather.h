#pragma once

#include "physics/constraints/Constraint.h"

namespace windfall::physics {

/// The gap up to which a link's part counts as taut, in metres.
double tautTolerance(const Row& row);

/// Finds every constraint that acts now, all in the mode Held. With a `step` in seconds, it also finds those
/// that could act within an impulse step of that length.
Contacts gatherContacts(const Model& model, const Instant& instant, const Contacts& previous,
                        double step = 0);

/// The same for the links and these pairs alone.
Contacts gatherContactsOf(const Model& model, const Instant& instant, std::span<const BodyPair> pairs,
                          const Contacts& previous, double step);

/// The radius in the law of rolling resistance: that of the circle that can turn, or the smaller of two.
double rollingRadius(const Model& model, BodyPair pair);

} // namespace windfall::physics
