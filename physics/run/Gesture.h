#pragma once

#include "physics/model/Vec2.h"

namespace windfall::physics {

/// What the pointer does to soft bodies. Where there is nothing within reach, nothing happens.
struct Gesture {
    enum class Kind {
        Grab,  ///< takes hold at `to`
        Pull,  ///< moves the hold towards `to`
        LetGo, ///< what was held keeps its speed, so it can be thrown
        Swish, ///< brushes the points near the stroke along at `velocity`
        Cut,   ///< cuts the threads that the stroke crosses
        Pin,   ///< frees the pins near `to`, or else pins the points there
    };

    Kind kind = Kind::LetGo;
    Vec2 to{};
    Vec2 from{};
    Vec2 velocity{};
    double reach = 0.1; ///< m
};

} // namespace windfall::physics
