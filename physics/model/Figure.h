#pragma once

#include "physics/model/Vec2.h"

#include <vector>

namespace windfall::physics {

/// One soft object at rest: points, and the rules that join them. Its centre of mass is at the origin.
struct Figure {
    enum class Form { Ragdoll, Polygon, Ball, Chain, Cloth };

    struct Point {
        Vec2 position;
        double radius = 0;
        double massShare = 1; ///< the shares add up to 1
    };
    struct Edge {
        int a = 0;
        int b = 0;
    };
    /// Limits how far the line from `at` to `after` may turn from the line from `before` to `at`.
    struct Hinge {
        int before = 0;
        int at = 0;
        int after = 0;
        double least = 0; ///< rad, anticlockwise
        double most = 0;
    };
    /// Anticlockwise. It may be squashed, but never turned inside out.
    struct Triangle {
        int a = 0;
        int b = 0;
        int c = 0;
    };

    Form form = Form::Polygon;
    std::vector<Point> points{};
    std::vector<Edge> sticks{};
    std::vector<Hinge> hinges{};
    std::vector<Triangle> triangles{};
    /// What other things bump into. Round a solid it runs anticlockwise.
    std::vector<Edge> skin{};
    /// A cloth has no sticks. Its points run in rows from the top left, each with a thread to the next across
    /// and the next down.
    int columns = 0;
    int rows = 0;

    [[nodiscard]] bool isSolid() const { return form == Form::Polygon || form == Form::Ball; }
    [[nodiscard]] int size() const { return static_cast<int>(points.size()); }
    [[nodiscard]] double restLength(Edge edge) const {
        return length(points[edge.a].position - points[edge.b].position);
    }
};

/// The points of a ragdoll. Each on the left is followed by its twin on the right.
struct Ragdoll {
    enum Point { Head, Neck, Shoulder = 2, Elbow = 4, Hand = 6, Hip = 8, Knee = 10, Foot = 12 };
};

} // namespace windfall::physics
