#pragma once

#include "physics/collision/Collider.h"

namespace windfall::physics {

/// Two bodies that may meet soon. Body a has the simpler shape.
struct NearPair {
    int a = 0;
    int b = 0;
    int surface = 0; ///< among those of the neighbours
};

/// The pairs that can meet while every body stays within its room. A pile at rest keeps them for good.
struct Neighbours {
    struct PairSurface {
        Surface surface;
        double beltSpeed = 0; ///< m/s at which a's surface runs over b's
    };

    std::vector<Box> rooms;
    std::vector<NearPair> pairs; ///< sorted by their lower index, and then by their higher one
    std::vector<PairSurface> surfaces;
    /// Bumpers, and bodies that are held to tracks. They are few, and are solved with the links.
    std::vector<BodyPair> special;
};

/// How far a body may stray in a step from where its velocity takes it, in metres.
double leewayOf(const Collider& collider, const Motion& motion, double step);

/// Neighbours that hold for a step of this length: the old ones if they still do.
std::shared_ptr<const Neighbours> neighboursFor(const Model& model, const Colliders& colliders,
                                                const Instant& instant, std::span<const double> leeways,
                                                double step, std::shared_ptr<const Neighbours> old);

} // namespace windfall::physics
