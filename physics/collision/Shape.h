#pragma once

#include "physics/model/Vec2.h"

#include <vector>

namespace windfall::physics {

/// A smooth piece of a body's outline, in the body's own frame. A corner is a round piece of radius 0.
struct Feature {
    enum class Type { Round, Flat };

    Type type = Type::Round;
    Vec2 centre;
    double radius = 0; ///< negative for a hollow
    /// Its outward normals run anticlockwise from one to the other, through half a turn at most.
    /// A flat piece has one normal, and a whole circle has neither.
    Vec2 firstNormal;
    Vec2 lastNormal;
    /// It lies within `reach` of `middle`. A flat piece ends there.
    Vec2 middle;
    double reach = 0;
    double course = 0; ///< on a track: how far the track has turned so far, rad

    [[nodiscard]] bool isFlat() const { return type == Type::Flat; }
    [[nodiscard]] bool isCorner() const { return type == Type::Round && radius == 0; }
    [[nodiscard]] bool isWholeCircle() const { return firstNormal == Vec2{}; }

    /// Its free side is on the left, going from start to end.
    static Feature flat(Vec2 start, Vec2 end);
    static Feature corner(Vec2 point, Vec2 firstNormal, Vec2 lastNormal);
};

struct Shape {
    enum class Form { Point, Circle, Polygon, Plane, Track };

    Form form = Form::Point;
    double radius = 0;
    std::vector<Vec2> outline; ///< anticlockwise for a polygon
    std::vector<Feature> features;
    std::vector<std::vector<Vec2>> pieces; ///< convex and anticlockwise; together they fill a polygon
    double reach = 0;                      ///< from the body's centre to its farthest point
    double thickness = infinity;           ///< about the radius of the largest circle that fits inside
    double gyration = 0;                   ///< inertia per mass of a uniform plate, m²
};

Shape circleShape(double radius);
Shape planeShape();

} // namespace windfall::physics
