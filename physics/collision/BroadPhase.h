#pragma once

#include "physics/collision/Touch.h"

namespace windfall::physics {

/// The pairs that collide, have a free body, and could meet if each body's outline moved by its `travel`.
std::vector<BodyPair> nearPairs(const Model& model, const Instant& instant, std::span<const double> travel);

/// The touches of two bodies that are, or could come, within `distance` of contact.
std::vector<Touch> nearTouches(const Model& model, const Instant& instant, BodyPair pair, double distance);

} // namespace windfall::physics
