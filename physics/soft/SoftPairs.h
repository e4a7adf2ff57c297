#pragma once

#include "physics/collision/Collider.h"
#include "physics/soft/Particles.h"

namespace windfall::physics {

/// What may touch a soft body within one step. Points are numbered as in Particles.
struct SoftPairs {
    /// A stretch of skin, which is a segment with a thickness.
    struct Skin {
        int a = 0;
        int b = 0;
        bool holdsInside = false; ///< what it touches has got into the solid, and must come out through it
    };
    struct Contact {
        double reach = 0; ///< the sum of the two radii
        double friction = 0;
    };

    struct PointOnSkin : Contact {
        int point = 0;
        Skin skin;
        int idleFor = 0; ///< substeps in which the two are too far apart to need a look
    };
    /// A rigid circle, or a corner of a polygon.
    struct NubOnSkin : Contact {
        int body = 0;
        Vec2 nub; ///< in the body's frame
        Skin skin;
    };
    struct PointOnBody : Contact {
        int point = 0;
        int body = 0;
        const ConvexPiece* piece = nullptr; ///< null for a circle or a plane
    };

    double fastestMove = 0; ///< m that a point is expected to move in a substep, at most
    std::vector<PointOnSkin> pointsOnSkin;
    std::vector<NubOnSkin> nubsOnSkin;
    std::vector<PointOnBody> pointsOnBodies;
    std::vector<int> bodies; ///< the rigid ones among all these

    /// The figures of one soft body meet each other, but no figure meets itself.
    void find(const Model& model, const Colliders& colliders, const Instant& instant,
              const SoftStates& states, const Particles& particles, double step);
};

} // namespace windfall::physics
