#pragma once

#include "physics/model/Vec2.h"

#include <QString>

namespace windfall::app {

/// Turns where the pointer is into the round value that was meant, at one zoom.
struct Snap {
    double pixel = 0.01; ///< m
    bool on = true;      ///< when it is off, nothing seats and the grid is about a pixel

    /// Of the grid, in metres.
    [[nodiscard]] double step() const;
    /// How near is near enough to take hold of something, or to seat on it, in metres.
    [[nodiscard]] double reach() const { return 10 * pixel; }

    [[nodiscard]] double distance(double metres) const;
    [[nodiscard]] physics::Vec2 point(physics::Vec2 place) const;
    /// A whole number of degrees, which is drawn to multiples of 5 and more strongly to those of 15.
    [[nodiscard]] double degrees(double radians) const;
    /// At a round angle, with a length that is a multiple of `unit`.
    [[nodiscard]] physics::Vec2 polar(physics::Vec2 vector, double unit) const;
};

/// Such as "2.5 m".
QString inUnit(double value, const char* unit);
/// Such as "2.5 m at 30°".
QString sizeAndAngle(physics::Vec2 vector, const char* unit);
/// Such as "x = 1 m, y = 2.5 m".
QString placeInWords(physics::Vec2 point);

} // namespace windfall::app
