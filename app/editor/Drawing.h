#pragma once

#include "app/editor/Gesture.h"

// The makers of bodies. A click makes one of a handy size. Each seats what it makes.

namespace windfall::app {

/// From its centre to its rim.
Made drawBall(Draft& draft, const Gesture& gesture);
/// From corner to corner.
Made drawBox(Draft& draft, const Gesture& gesture);
/// From one end of its slope to the other.
Made drawRamp(Draft& draft, const Gesture& gesture);
Made drawWall(Draft& draft, const Gesture& gesture);
Made drawPolygon(Draft& draft, const Gesture& gesture);
Made drawTrack(Draft& draft, const Gesture& gesture);

inline constexpr int ballsInAClick = 1000;
inline constexpr int mostBallsPoured = 5000;
/// Fills a rectangle with small balls, wherever there is room.
Made pourBalls(Draft& draft, const Gesture& gesture);

/// Adds a scene's elements with the middle of its bodies at a point, and seats them.
Made placeClip(Draft& draft, const Draft& clip, Vec2 point, const Snap& snap);

/// If the world has air, each free body that states no drag gets that of its shape.
void exposeToAir(Draft& draft);

} // namespace windfall::app
