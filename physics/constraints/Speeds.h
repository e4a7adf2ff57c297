#pragma once

#include "physics/model/Instant.h"

#include <algorithm>

namespace windfall::physics {

/// Slower impacts are inelastic, which ends an endless chain of bounces. In m/s.
inline constexpr double leastBounceSpeed = 0.009;
/// A loaded contact that parts more slowly than this is closed, or a box would rock for ever. In m/s.
inline constexpr double closingSpeed = 1e-4;

/// Relative speeds up to this count as rest.
inline double restSpeed(const Instant& instant) {
    double fastest = 1;
    for (const Motion& body : instant.bodies) {
        fastest = std::max({fastest, std::abs(body.velocity.x), std::abs(body.velocity.y)});
    }
    return 1e-9 * std::max(1.0, fastest / 100);
}

} // namespace windfall::physics
