#pragma once

#include "physics/model/Model.h"

namespace windfall::physics {

/// A round feature of body a, and a feature of body b that is flat or no more sharply curved.
struct FeaturePair {
    int bodyA = 0;
    int featureA = 0;
    int bodyB = 0;
    int featureB = 0;

    [[nodiscard]] BodyPair bodies() const { return BodyPair::sorted(bodyA, bodyB); }
    friend auto operator<=>(const FeaturePair&, const FeaturePair&) = default;
};

/// Where two features are nearest, as if each went on beyond its ends.
struct Touch {
    FeaturePair features;
    Vec2 point;  ///< on body a
    Vec2 normal; ///< from b towards a
    double gap = 0;
    /// Equal to the gap near 0, but without its corner where two centres pass each other.
    double smoothGap = 0;
    /// How far the point is inside both features' ends, in metres. Negative beyond them.
    double margin = 0;
    /// For a corner on a flat: the sine of the angle by which it points away. Negative if it faces it.
    double skew = -1;
    bool cornerOnFlat = false;
    double turnRate = 0; ///< of the normal, rad/s
    Vec2 pointVelocity;  ///< at which the point of touch travels
};

Touch touchOf(const Model& model, const Instant& instant, const FeaturePair& features);

/// Distances up to this count as contact: 1e-9 m, or more where coordinates are too large to resolve that.
double touchTolerance(const Model& model, const Instant& instant, const FeaturePair& features);

/// Its force pushes body a along the normal.
Row normalRow(const Instant& instant, const Touch& touch);
/// Its rate is the slip of a's surface over b's.
Row slipRow(const Model& model, const Instant& instant, const Touch& touch);

} // namespace windfall::physics
