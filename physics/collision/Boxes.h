#pragma once

#include "physics/model/Vec2.h"

#include <algorithm>
#include <span>
#include <vector>

namespace windfall::physics {

/// A box along the axes. It starts out empty.
struct Box {
    Vec2 low{infinity, infinity};
    Vec2 high{-infinity, -infinity};

    static Box around(Vec2 centre, double reach) { return Box{centre, centre}.grown(reach); }

    void include(Vec2 point) { include(Box{point, point}); }
    void include(const Box& other) {
        low = {std::min(low.x, other.low.x), std::min(low.y, other.low.y)};
        high = {std::max(high.x, other.high.x), std::max(high.y, other.high.y)};
    }

    [[nodiscard]] Box grown(double margin) const {
        return {low - Vec2{margin, margin}, high + Vec2{margin, margin}};
    }
    [[nodiscard]] Box moved(Vec2 way) const { return {low + way, high + way}; }
    /// All that it covers on its way.
    [[nodiscard]] Box swept(Vec2 way) const {
        Box all = moved(way);
        all.include(*this);
        return all;
    }

    [[nodiscard]] bool isEmpty() const { return !(low.x <= high.x); }
    [[nodiscard]] bool meets(const Box& other) const {
        return std::max(low.x, other.low.x) <= std::min(high.x, other.high.x) &&
               std::max(low.y, other.low.y) <= std::min(high.y, other.high.y);
    }
    [[nodiscard]] bool holds(const Box& other) const {
        return low.x <= other.low.x && low.y <= other.low.y && high.x >= other.high.x &&
               high.y >= other.high.y;
    }
    /// How far it stays on the free side of a line. Negative if it reaches across.
    [[nodiscard]] double clearanceOf(Vec2 pointOnLine, Vec2 normal) const {
        const Vec2 nearest{normal.x > 0 ? low.x : high.x, normal.y > 0 ? low.y : high.y};
        return dot(normal, nearest - pointOnLine);
    }
};

struct BoxPair {
    int first = 0; ///< the lower index
    int second = 0;
};

/// The pairs of boxes that meet and belong to different groups, in no useful order. Its time grows in
/// proportion to their number.
std::vector<BoxPair> meetingBoxes(std::span<const Box> boxes, std::span<const int> groups);

} // namespace windfall::physics
