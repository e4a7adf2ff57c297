#include "physics/collision/Overlap.h"

#include "physics/collision/BroadPhase.h"

#include <algorithm>
#include <array>

namespace windfall::physics {
namespace {

using Form = Shape::Form;
using Outline = std::vector<Vec2>;

constexpr double endTolerance = 1e-9; // m

struct Edge {
    Vec2 start;
    Vec2 end;

    [[nodiscard]] Vec2 along() const { return unit(end - start); }
    [[nodiscard]] Vec2 normal() const { return -perpendicular(along()); }
};

Edge edgeOf(const Outline& outline, std::size_t index) {
    return {outline[index], outline[(index + 1) % outline.size()]};
}

struct Separation {
    Edge edge;
    double gap = -infinity;
};

/// The edge of one convex outline that the other is farthest outside of.
Separation widestSeparation(const Outline& outline, const Outline& other) {
    Separation widest;
    for (std::size_t index = 0; index < outline.size(); ++index) {
        const Edge edge = edgeOf(outline, index);
        const Vec2 normal = edge.normal();
        double gap = infinity;
        for (const Vec2 corner : other) {
            gap = std::min(gap, dot(normal, corner - edge.start));
        }
        if (gap > widest.gap) {
            widest = {edge, gap};
        }
    }
    return widest;
}

Edge edgeFacing(const Outline& outline, Vec2 normal) {
    Edge best = edgeOf(outline, 0);
    for (std::size_t index = 1; index < outline.size(); ++index) {
        if (dot(edgeOf(outline, index).normal(), normal) < dot(best.normal(), normal)) {
            best = edgeOf(outline, index);
        }
    }
    return best;
}

/// Adds the two ends of the stretch of body a's facing edge that lies over body b's edge.
void addClipped(const Instant& instant, BodyPair bodies, const Outline& ofA, const Edge& ofB,
                std::vector<Overlap>& overlaps) {
    const Vec2 normal = ofB.normal();
    const Vec2 along = ofB.along();
    const Edge facing = edgeFacing(ofA, normal);
    const double width = length(ofB.end - ofB.start);
    const double slope = dot(normal, facing.along()) / dot(along, facing.along());
    const std::array corners{facing.start, facing.end};
    const std::array places{dot(along, facing.start - ofB.start), dot(along, facing.end - ofB.start)};
    if (std::max(places[0], places[1]) < 0 || std::min(places[0], places[1]) > width ||
        !std::isfinite(slope)) {
        return;
    }
    for (std::size_t end = 0; end < corners.size(); ++end) {
        const double shift = std::clamp(places[end], 0.0, width) - places[end];
        Touch touch;
        touch.features = {bodies.a, 0, bodies.b, 0};
        touch.point = corners[end] + shift * (along + slope * normal);
        touch.normal = normal;
        touch.gap = dot(normal, touch.point - ofB.start);
        touch.turnRate = instant.bodies[bodies.b].omega;
        touch.pointVelocity = instant.bodies[shift == 0 ? bodies.a : bodies.b].velocityAt(touch.point);
        overlaps.push_back({touch, shift == 0 ? normal : normal - slope * along});
    }
}

std::vector<Outline> placedPieces(const Model& model, const Instant& instant, int body) {
    std::vector<Outline> pieces = model.bodies[body].shape.pieces;
    for (Outline& piece : pieces) {
        for (Vec2& corner : piece) {
            corner = instant.bodies[body].toWorld(corner);
        }
    }
    return pieces;
}

std::vector<Overlap> ofPolygons(const Model& model, const Instant& instant, BodyPair pair, double distance) {
    std::vector<Overlap> overlaps;
    const std::vector<Outline> piecesOfB = placedPieces(model, instant, pair.b);
    for (const Outline& ofA : placedPieces(model, instant, pair.a)) {
        for (const Outline& ofB : piecesOfB) {
            const Separation fromA = widestSeparation(ofA, ofB);
            const Separation fromB = widestSeparation(ofB, ofA);
            if (std::max(fromA.gap, fromB.gap) > distance) {
                continue;
            }
            if (fromA.gap > fromB.gap + endTolerance) {
                addClipped(instant, {pair.b, pair.a}, ofB, fromA.edge, overlaps);
            } else {
                addClipped(instant, pair, ofA, fromB.edge, overlaps);
            }
        }
    }
    return overlaps;
}

} // namespace

std::vector<Overlap> overlapsOf(const Model& model, const Instant& instant, BodyPair pair, double distance) {
    const Shape& a = model.bodies[pair.a].shape;
    const Shape& b = model.bodies[pair.b].shape;
    if (a.form == Form::Polygon && b.form == Form::Polygon) {
        return ofPolygons(model, instant, pair, distance);
    }
    // A circle may be wholly inside a polygon, far from every edge.
    const bool isSolid = std::isfinite(a.thickness + b.thickness);
    const double searched = distance + (isSolid ? 2 * (a.reach + b.reach) : 0);
    // A track has no inside: a body that is mostly behind it is not in it.
    const bool hasTrack = a.form == Form::Track || b.form == Form::Track;
    const double deepest = hasTrack ? std::min(a.thickness, b.thickness) : infinity;

    std::vector<Overlap> overlaps;
    for (const Touch& touch : nearTouches(model, instant, pair, searched)) {
        if (touch.margin >= -endTolerance && touch.gap > -deepest) {
            overlaps.push_back({touch, touch.normal});
        }
    }
    if (isSolid && !overlaps.empty()) {
        // Only the feature nearest to the circle's centre tells whether that is inside.
        const double radius = std::max(a.radius, b.radius);
        return {*std::ranges::min_element(
            overlaps, {}, [&](const Overlap& overlap) { return std::abs(overlap.touch.gap + radius); })};
    }
    return overlaps;
}

} // namespace windfall::physics
