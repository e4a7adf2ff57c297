#include "physics/collision/Collider.h"

namespace windfall::physics {
namespace {

ConvexPiece pieceOf(const std::vector<Vec2>& corners) {
    ConvexPiece piece{corners, {}};
    for (std::size_t index = 0; index < corners.size(); ++index) {
        piece.normals.push_back(-perpendicular(unit(corners[(index + 1) % corners.size()] - corners[index])));
    }
    return piece;
}

void findCore(Collider& collider) {
    for (const ConvexPiece& piece : collider.pieces) {
        Vec2 middle;
        for (const Vec2 corner : piece.corners) {
            middle += corner / static_cast<double>(piece.corners.size());
        }
        if (const double depth = -exitFrom(piece, middle).distance; depth > collider.coreDepth) {
            collider.core = middle;
            collider.coreDepth = depth;
        }
    }
}

bool areAlike(const Body& first, const Body& second) {
    return first.material == second.material && first.layer == second.layer &&
           first.surfaceSpeed == second.surfaceSpeed;
}

} // namespace

Colliders::Colliders(const Model& model) {
    std::vector<double> thicknesses;
    bodies.reserve(model.bodies.size());
    for (int index = 0; index < std::ssize(model.bodies); ++index) {
        const Body& body = model.bodies[index];
        const Shape& shape = body.shape;
        // A crowd is written as a run of like bodies, so it is enough to look at the one before.
        if (index == 0 || !areAlike(body, model.bodies[index - 1])) {
            amongAlike.push_back(mix(body.material, body.material));
        }
        const int make = static_cast<int>(amongAlike.size()) - 1;
        bodies.push_back({shape.form,
                          body.isFree(),
                          false,
                          make,
                          shape.radius,
                          shape.reach,
                          shape.thickness,
                          {},
                          shape.radius,
                          {}});
        std::ranges::transform(shape.pieces, std::back_inserter(bodies.back().pieces), pieceOf);
        findCore(bodies.back());
        for (std::size_t end = 1; shape.form == Shape::Form::Track && end < shape.outline.size(); ++end) {
            bodies.back().pieces.push_back(pieceOf({shape.outline[end - 1], shape.outline[end]}));
        }
        if (shape.form == Shape::Form::Point) {
            continue;
        }
        if (body.isFree()) {
            thicknesses.push_back(shape.thickness);
        } else {
            (shape.form == Shape::Form::Plane ? planes : obstacles).push_back(index);
        }
    }
    for (const auto& [pair, surface] : model.surfaces) {
        bodies[pair.a].hasStatedPair = bodies[pair.b].hasStatedPair = true;
    }
    if (!thicknesses.empty()) {
        const auto median = thicknesses.begin() + std::ssize(thicknesses) / 2;
        std::ranges::nth_element(thicknesses, median);
        typicalThickness = *median;
    }
}

Box boxOf(const Model& model, const Collider& collider, int body, const Motion& motion) {
    if (collider.form == Shape::Form::Circle) {
        return Box::around(motion.position, collider.radius);
    }
    Box box;
    for (const Vec2 corner : model.bodies[body].shape.outline) {
        box.include(motion.toWorld(corner));
    }
    // A track's outline cuts the corners of its arcs a little.
    return collider.form == Shape::Form::Track ? box.grown(1e-3 * collider.reach) : box;
}

Exit exitFrom(const ConvexPiece& piece, Vec2 point) {
    std::size_t edge = 0;
    double distance = -infinity;
    for (std::size_t index = 0; index < piece.corners.size(); ++index) {
        const double outside = dot(piece.normals[index], point - piece.corners[index]);
        if (outside > distance) {
            distance = outside;
            edge = index;
        }
    }
    const Vec2 start = piece.corners[edge];
    const Vec2 end = piece.corners[edge + 1 < piece.corners.size() ? edge + 1 : 0];
    const bool isBefore = dot(point - start, end - start) < 0;
    if (distance > 0 && (isBefore || dot(point - end, end - start) > 0)) {
        const Vec2 way = point - (isBefore ? start : end);
        return {unit(way), length(way)};
    }
    return {piece.normals[edge], distance};
}

} // namespace windfall::physics
