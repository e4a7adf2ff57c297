#pragma once

#include "physics/collision/Touch.h"
#include "physics/model/Loads.h"

namespace windfall::physics {

/// A soft contact at one instant.
struct Bumper {
    BodyPair pair;
    double depth = 0;  ///< m; negative when apart
    double force = 0;  ///< N
    double couple = 0; ///< N·m, on the row's body a; it damps the rocking of a face
    double potential = 0;
    double heatRate = 0;
    Touch touch; ///< where it presses
    Row row;     ///< its rate is that at which the depth falls

    /// A bumper acts from when it is this near, in metres, and is let go at twice that.
    static constexpr double reach = 1e-9;

    Bumper(const Model& model, const Instant& instant, BodyPair bodies);
    void apply(const Model& model, const Instant& instant, Loads& loads) const;
};

} // namespace windfall::physics
