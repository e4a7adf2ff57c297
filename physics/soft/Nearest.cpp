#include "physics/soft/Nearest.h"

#include "physics/soft/Segment.h"

namespace windfall::physics {

Nearest nearestOn(const Figure& figure, std::span<const Vec2> positions, Vec2 place) {
    Nearest nearest;
    const auto consider = [&](int point, double distance) {
        distance -= figure.points[point % figure.size()].radius;
        nearest = distance < nearest.distance ? Nearest{point, distance} : nearest;
    };
    if (figure.form == Figure::Form::Cloth) {
        // Between a cloth's points lies cloth.
        const double halfCell = figure.restLength({0, figure.columns + 1}) / 2;
        for (int point = 0; point < std::ssize(positions); ++point) {
            consider(point, length(positions[point] - place) - halfCell);
        }
    }
    for (int first = 0; first < std::ssize(positions); first += figure.size()) {
        const auto side = [&](int a, int b) { return Segment{positions[first + a], positions[first + b]}; };
        const bool isInside = std::ranges::any_of(figure.triangles, [&](const Figure::Triangle& triangle) {
            return side(triangle.a, triangle.b).hasOnLeft(place) &&
                   side(triangle.b, triangle.c).hasOnLeft(place) &&
                   side(triangle.c, triangle.a).hasOnLeft(place);
        });
        for (const auto [a, b] : figure.sticks) {
            const double distance = side(a, b).distanceTo(place);
            consider(first + (side(a, b).shareNearest(place) < 0.5 ? a : b), distance);
        }
        nearest.distance = isInside ? std::min(nearest.distance, 0.0) : nearest.distance;
    }
    return nearest;
}

} // namespace windfall::physics
