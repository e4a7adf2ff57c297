#pragma once

#include "physics/model/Vec2.h"

namespace windfall::physics {

/// A constraint as a heavily damped spring, taken implicitly. It yields a little, and so a pile does not
/// ring. With the mass m that the constraint feels, an impulse changes by
///     −m · (rateShare · rate + gapRate · gap) − impulseShare · impulse.
struct Softness {
    double gapRate = 0; ///< 1/s
    double rateShare = 1;
    double impulseShare = 0;

    /// No give at all, and no pushing out of overlaps.
    Softness() = default;

    Softness(double hertz, double dampingRatio, double substep) {
        const double omega = 2 * pi * hertz;
        const double resistance = 2 * dampingRatio + substep * omega;
        const double firmness = substep * omega * resistance;
        impulseShare = 1 / (1 + firmness);
        rateShare = firmness * impulseShare;
        gapRate = rateShare * omega / resistance;
    }
};

/// Overlaps and strained links are put right no faster than this, in m/s.
inline constexpr double fastestCorrection = 3;

} // namespace windfall::physics
