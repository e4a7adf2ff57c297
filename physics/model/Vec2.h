#pragma once

#include <cmath>
#include <limits>
#include <numbers>

namespace windfall::physics {

inline constexpr double pi = std::numbers::pi;
inline constexpr double radiansPerDegree = pi / 180;
inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double epsilon = std::numeric_limits<double>::epsilon();

struct Vec2 {
    double x = 0;
    double y = 0;

    friend bool operator==(Vec2, Vec2) = default;
    friend Vec2 operator+(Vec2 a, Vec2 b) { return {a.x + b.x, a.y + b.y}; }
    friend Vec2 operator-(Vec2 a, Vec2 b) { return {a.x - b.x, a.y - b.y}; }
    friend Vec2 operator-(Vec2 a) { return {-a.x, -a.y}; }
    friend Vec2 operator*(double factor, Vec2 a) { return {factor * a.x, factor * a.y}; }
    friend Vec2 operator/(Vec2 a, double divisor) { return {a.x / divisor, a.y / divisor}; }
    Vec2& operator+=(Vec2 other) { return *this = *this + other; }
    Vec2& operator-=(Vec2 other) { return *this = *this - other; }
};

inline double dot(Vec2 a, Vec2 b) {
    return a.x * b.x + a.y * b.y;
}

inline double cross(Vec2 a, Vec2 b) {
    return a.x * b.y - a.y * b.x;
}

inline double length(Vec2 a) {
    return std::sqrt(dot(a, a));
}

/// A quarter turn anticlockwise.
inline Vec2 perpendicular(Vec2 a) {
    return {-a.y, a.x};
}

/// The vector scaled to length 1. The zero vector, which has no direction, gives "up".
inline Vec2 unit(Vec2 a) {
    const double size = length(a);
    return size > 0 ? a / size : Vec2{0, 1};
}

/// The unit vector at an angle in radians.
inline Vec2 heading(double angle) {
    return {std::cos(angle), std::sin(angle)};
}

/// `a` turned by the angle of the unit vector `turn`.
inline Vec2 rotated(Vec2 a, Vec2 turn) {
    return {turn.x * a.x - turn.y * a.y, turn.y * a.x + turn.x * a.y};
}

} // namespace windfall::physics
