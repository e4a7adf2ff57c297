#pragma once

#include "physics/model/Vec2.h"

#include <algorithm>

namespace windfall::physics {

struct Segment {
    Vec2 start;
    Vec2 end;

    [[nodiscard]] Vec2 at(double share) const { return start + share * (end - start); }

    /// How far along it the nearest point lies, from 0 to 1.
    [[nodiscard]] double shareNearest(Vec2 point) const {
        const double squared = dot(end - start, end - start);
        return squared > 0 ? std::clamp(dot(point - start, end - start) / squared, 0.0, 1.0) : 0;
    }
    [[nodiscard]] double distanceTo(Vec2 point) const { return length(point - at(shareNearest(point))); }

    [[nodiscard]] bool hasOnLeft(Vec2 point) const { return cross(end - start, point - start) > 0; }
    [[nodiscard]] bool crosses(const Segment& other) const {
        return hasOnLeft(other.start) != hasOnLeft(other.end) &&
               other.hasOnLeft(start) != other.hasOnLeft(end);
    }
};

} // namespace windfall::physics
