#pragma once

#include "physics/fast/ContactPoints.h"
#include "physics/fast/Movers.h"
#include "physics/fast/Softness.h"

namespace windfall::physics {

/// Eight contact points that share no free body. An unused lane joins the world to itself.
struct alignas(32) ContactBatch {
    /// One direction in which the points resist motion.
    struct Direction {
        Lanes leverA; ///< the torque on a body for each unit of force on a
        Lanes leverB;
        Lanes mass;
        Lanes impulse; ///< so far in this substep
    };

    LaneIndices a;
    LaneIndices b;
    Lanes normalX;
    Lanes normalY;
    Lanes inverseMassA;
    Lanes inverseMassB;
    Lanes inverseInertiaA;
    Lanes inverseInertiaB;
    Direction normal;
    Direction tangent;
    Lanes startGap;
    Lanes gap;
    Lanes friction;
    Lanes beltSpeed;
    Lanes rollingLever;
    Lanes rollingMass;
    Lanes rollingImpulse;
    LaneIndices points; ///< where each lane came from
};

/// Fills in batches of which only `points` is set. Each index must name one of the points.
void prepareBatches(std::span<ContactBatch> batches, const ContactPoint* points, const Movers& movers);
/// Applies the impulses that the batches hold.
void applyBatches(std::span<const ContactBatch> batches, Movers& movers);
/// One pass, which also pushes bodies out of each other.
void pushBatches(std::span<ContactBatch> batches, const Softness& softness, bool rolls, Movers& movers);
/// One pass, which takes the speed of that pushing away again.
void relaxBatches(std::span<ContactBatch> batches, bool rolls, Movers& movers);

} // namespace windfall::physics
