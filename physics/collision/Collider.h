#pragma once

#include "physics/collision/Boxes.h"
#include "physics/model/Model.h"

namespace windfall::physics {

/// A convex part of a polygon, in its body's frame. Edge i runs from corner i to the next.
struct ConvexPiece {
    std::vector<Vec2> corners;
    std::vector<Vec2> normals;
};

/// What collisions need to know of a body, packed so that thousands fit in the cache.
struct Collider {
    Shape::Form form = Shape::Form::Point;
    bool free = false;
    bool hasStatedPair = false;
    int make = 0; ///< bodies of one make have the same material, layer and belt speed
    double radius = 0;
    double reach = 0;
    double thickness = 0;
    Vec2 core; ///< a point well inside it, in its own frame; the centre of a cup or a hook is not
    double coreDepth = 0;
    std::vector<ConvexPiece> pieces; ///< a track's have two corners, and serve only for soft bodies
};

struct Colliders {
    std::vector<Collider> bodies;
    std::vector<Surface> amongAlike; ///< for each make
    std::vector<int> planes;
    std::vector<int> obstacles;         ///< the other bodies that have a size and are not free
    double typicalThickness = infinity; ///< the median among free bodies

    explicit Colliders(const Model& model);
};

/// The box round a body. It is empty for a point and a plane.
Box boxOf(const Model& model, const Collider& collider, int body, const Motion& motion);

/// The way out of a shape from a point.
struct Exit {
    Vec2 normal;
    double distance = infinity; ///< from the surface to the point; negative inside
};

Exit exitFrom(const ConvexPiece& piece, Vec2 point);

/// The inverse of rotated().
inline Vec2 turnedBack(Vec2 vector, Vec2 turn) {
    return rotated(vector, {turn.x, -turn.y});
}

} // namespace windfall::physics
