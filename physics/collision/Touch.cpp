#include "physics/collision/Touch.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// The sine of the angle from a normal to the nearer end of a round feature. Negative beyond its ends.
double insideEnds(const Feature& feature, const Motion& body, Vec2 normal) {
    if (feature.isWholeCircle()) {
        return infinity;
    }
    const Vec2 local = rotated(normal, {body.turn.x, -body.turn.y});
    const double inside = std::min(cross(feature.firstNormal, local), cross(local, feature.lastNormal));
    // Both sines come near 0 again on the far side of a narrow feature.
    return std::min(inside, dot(local, unit(feature.firstNormal + feature.lastNormal)));
}

void meetFlat(const Feature& round, const Motion& a, const Feature& flat, const Motion& b, Touch& touch) {
    const Vec2 way = a.toWorld(round.centre) - b.toWorld(flat.middle);
    touch.normal = rotated(flat.firstNormal, b.turn);
    touch.gap = touch.smoothGap = dot(touch.normal, way) - round.radius;
    touch.turnRate = b.omega;
    touch.margin = flat.reach - std::abs(cross(touch.normal, way));
    const double inside = insideEnds(round, a, -touch.normal);
    if (round.isCorner()) {
        touch.cornerOnFlat = true;
        touch.skew = -inside;
    } else {
        touch.margin = std::min(touch.margin, inside * round.radius);
    }
}

void meetRound(const Feature& round, const Motion& a, const Feature& other, const Motion& b, Touch& touch) {
    const Vec2 centreA = a.toWorld(round.centre);
    const Vec2 centreB = b.toWorld(other.centre);
    const Vec2 way = centreA - centreB;
    const double distance = length(way);
    const double radii = round.radius + other.radius; // negative inside a hollow
    const double side = radii < 0 ? -1 : 1;
    touch.normal = side * unit(way);
    touch.gap = side * distance - radii;
    touch.smoothGap = touch.gap * (distance + std::abs(radii)) / (2 * std::abs(radii));
    if (distance > 0) {
        touch.turnRate = cross(way, a.velocityAt(centreA) - b.velocityAt(centreB)) / (distance * distance);
    }
    touch.margin =
        std::abs(radii) * std::min(insideEnds(round, a, -touch.normal), insideEnds(other, b, touch.normal));
}

/// A row along a direction that turns with the normal. Its rate is d·(vA − vB), with each body's velocity
/// taken at the travelling point; the bias is the rest of that product's derivative.
Row rowAlong(const Instant& instant, const Touch& touch, Vec2 direction) {
    const Motion& a = instant.bodies[touch.features.bodyA];
    const Motion& b = instant.bodies[touch.features.bodyB];
    const auto changeAtPoint = [&](const Motion& body) {
        return body.acceleration + body.alpha * perpendicular(touch.point - body.position) +
               body.omega * perpendicular(touch.pointVelocity - body.velocity);
    };
    const Vec2 relative = a.velocityAt(touch.point) - b.velocityAt(touch.point);
    return {.a = RowEnd::pushing(instant, touch.features.bodyA, touch.point, direction),
            .b = RowEnd::pushing(instant, touch.features.bodyB, touch.point, -direction),
            .bias = touch.turnRate * cross(direction, relative) +
                    dot(direction, changeAtPoint(a) - changeAtPoint(b))};
}

} // namespace

Touch touchOf(const Model& model, const Instant& instant, const FeaturePair& features) {
    const Feature& round = model.bodies[features.bodyA].shape.features[features.featureA];
    const Feature& other = model.bodies[features.bodyB].shape.features[features.featureB];
    const Motion& a = instant.bodies[features.bodyA];
    const Motion& b = instant.bodies[features.bodyB];

    Touch touch;
    touch.features = features;
    if (other.isFlat()) {
        meetFlat(round, a, other, b, touch);
    } else {
        meetRound(round, a, other, b, touch);
    }
    const Vec2 centre = a.toWorld(round.centre);
    touch.point = centre - round.radius * touch.normal;
    touch.pointVelocity = a.velocityAt(centre) - round.radius * touch.turnRate * perpendicular(touch.normal);
    return touch;
}

double touchTolerance(const Model& model, const Instant& instant, const FeaturePair& features) {
    const auto extent = [&](int body, int feature) {
        const Vec2 position = instant.bodies[body].position;
        return std::abs(position.x) + std::abs(position.y) +
               std::abs(model.bodies[body].shape.features[feature].radius);
    };
    return std::max(
        1e-9, 16 * epsilon *
                  (extent(features.bodyA, features.featureA) + extent(features.bodyB, features.featureB)));
}

Row normalRow(const Instant& instant, const Touch& touch) {
    Row row = rowAlong(instant, touch, touch.normal);
    row.gap = touch.gap;
    return row;
}

Row slipRow(const Model& model, const Instant& instant, const Touch& touch) {
    Row row = rowAlong(instant, touch, perpendicular(touch.normal));
    row.target =
        -model.bodies[touch.features.bodyA].surfaceSpeed - model.bodies[touch.features.bodyB].surfaceSpeed;
    return row;
}

} // namespace windfall::physics
