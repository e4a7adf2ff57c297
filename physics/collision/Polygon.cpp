#include "physics/collision/Polygon.h"

#include <algorithm>

namespace windfall::physics {
namespace {

constexpr double leastTurn = 1e-12; // rad

/// A corner with its two neighbours.
struct Bend {
    Vec2 before;
    Vec2 here;
    Vec2 after;

    /// The sine of the turn: positive to the left.
    [[nodiscard]] double turn() const { return cross(unit(here - before), unit(after - here)); }
};

Bend bendAt(const std::vector<Vec2>& outline, std::size_t index) {
    const std::size_t count = outline.size();
    return {outline[(index + count - 1) % count], outline[index % count], outline[(index + 1) % count]};
}

/// Whether the ends of one segment are not both on the same side of the other's line.
bool straddles(Vec2 start, Vec2 end, Vec2 otherStart, Vec2 otherEnd) {
    const Vec2 along = otherEnd - otherStart;
    const double first = cross(along, start - otherStart);
    const double second = cross(along, end - otherStart);
    if (first == 0 && second == 0) {
        const auto [low, high] = std::minmax({dot(along, start - otherStart), dot(along, end - otherStart)});
        return high >= 0 && low <= dot(along, along);
    }
    return first * second <= 0;
}

bool isConvex(const std::vector<Vec2>& corners) {
    for (std::size_t index = 0; index < corners.size(); ++index) {
        if (bendAt(corners, index).turn() < 0) {
            return false;
        }
    }
    return true;
}

bool isEar(const std::vector<Vec2>& corners, std::size_t index) {
    const Bend bend = bendAt(corners, index);
    return bend.turn() > 0 && std::ranges::none_of(corners, [&](Vec2 point) {
               return point != bend.before && point != bend.here && point != bend.after &&
                      cross(bend.here - bend.before, point - bend.before) >= 0 &&
                      cross(bend.after - bend.here, point - bend.here) >= 0 &&
                      cross(bend.before - bend.after, point - bend.after) >= 0;
           });
}

/// Clips triangles off until what is left is convex.
std::vector<std::vector<Vec2>> convexPieces(std::vector<Vec2> corners) {
    std::vector<std::vector<Vec2>> pieces;
    for (std::size_t index = 0; index < corners.size() && !isConvex(corners);) {
        if (!isEar(corners, index)) {
            ++index;
            continue;
        }
        const Bend bend = bendAt(corners, index);
        pieces.push_back({bend.before, bend.here, bend.after});
        corners.erase(corners.begin() + static_cast<std::ptrdiff_t>(index));
        index = 0;
    }
    pieces.push_back(std::move(corners));
    return pieces;
}

std::vector<Feature> featuresOf(const std::vector<Vec2>& corners) {
    // An edge runs on this far into the solid at a notch, in metres. What sits in the notch is then held by
    // both edges, and is not taken for a corner that meets a corner.
    constexpr double overrun = 1e-6;
    std::vector<Feature> features;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Bend bend = bendAt(corners, index);
        const Vec2 along = unit(bend.after - bend.here);
        const bool startsInNotch = bend.turn() < 0;
        const bool endsInNotch = bendAt(corners, index + 1).turn() < 0;
        if (!startsInNotch) {
            const Vec2 normalBefore = -perpendicular(unit(bend.here - bend.before));
            features.push_back(Feature::corner(bend.here, normalBefore, -perpendicular(along)));
        }
        features.push_back(Feature::flat(bend.after + (endsInNotch ? overrun : 0) * along,
                                         bend.here - (startsInNotch ? overrun : 0) * along));
    }
    return features;
}

} // namespace

std::vector<Vec2> withoutRepeats(std::vector<Vec2> points) {
    constexpr double leastSpacing = 1e-9; // m
    const auto repeats =
        std::ranges::unique(points, [](Vec2 a, Vec2 b) { return length(a - b) < leastSpacing; });
    points.erase(repeats.begin(), repeats.end());
    return points;
}

std::vector<Vec2> cornersOf(std::vector<Vec2> outline) {
    if (outline.size() > 1 && withoutRepeats({outline.front(), outline.back()}).size() == 1) {
        outline.pop_back();
    }
    for (std::size_t index = 0; index < outline.size();) {
        if (std::abs(bendAt(outline, index).turn()) < leastTurn) {
            outline.erase(outline.begin() + static_cast<std::ptrdiff_t>(index));
            index = 0;
        } else {
            ++index;
        }
    }
    return outline;
}

bool crossesItself(const std::vector<Vec2>& corners) {
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const std::size_t end = i == 0 ? corners.size() - 1 : corners.size();
        for (std::size_t j = i + 2; j < end; ++j) {
            const Bend first = bendAt(corners, i);
            const Bend second = bendAt(corners, j);
            if (straddles(first.here, first.after, second.here, second.after) &&
                straddles(second.here, second.after, first.here, first.after)) {
                return true;
            }
        }
    }
    return false;
}

Shape polygonShape(std::vector<Vec2> corners) {
    Shape shape;
    double area = 0;
    double moment = 0; // of area, about the origin
    double perimeter = 0;
    for (std::size_t index = 0; index < corners.size(); ++index) {
        const Vec2 a = corners[index];
        const Vec2 b = corners[(index + 1) % corners.size()];
        area += cross(a, b) / 2;
        moment += cross(a, b) * (dot(a, a) + dot(a, b) + dot(b, b)) / 12;
        perimeter += length(b - a);
        shape.reach = std::max(shape.reach, length(a));
    }
    if (area < 0) {
        std::ranges::reverse(corners);
    }
    shape.form = Shape::Form::Polygon;
    shape.gyration = moment / area;
    shape.thickness = 2 * std::abs(area) / perimeter;
    shape.features = featuresOf(corners);
    shape.pieces = convexPieces(corners);
    shape.outline = std::move(corners);
    return shape;
}

} // namespace windfall::physics
