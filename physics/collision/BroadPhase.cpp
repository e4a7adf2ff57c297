#include "physics/collision/BroadPhase.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// Covers the tolerance of a touch, also far from the origin.
double allowance(Vec2 position) {
    return 1e-7 + 1e-12 * (std::abs(position.x) + std::abs(position.y));
}

struct Disc {
    int index = 0;
    Vec2 centre;
    double radius = 0;

    [[nodiscard]] double left() const { return centre.x - radius; }
    [[nodiscard]] bool meets(const Disc& other) const {
        const Vec2 way = centre - other.centre;
        return dot(way, way) <= (radius + other.radius) * (radius + other.radius);
    }
};

/// The features of one body that are within `distance` of another's reach, each grown by half of it.
std::vector<Disc> featuresNear(const Model& model, const Instant& instant, int body, int other,
                               double distance) {
    const Disc target{other, instant.bodies[other].position, model.bodies[other].shape.reach + distance / 2};
    const std::vector<Feature>& features = model.bodies[body].shape.features;
    std::vector<Disc> discs;
    for (int index = 0; index < std::ssize(features); ++index) {
        const Disc disc{index, instant.bodies[body].toWorld(features[index].middle),
                        features[index].reach + distance / 2};
        if (disc.meets(target)) {
            discs.push_back(disc);
        }
    }
    return discs;
}

/// Whether the first can be feature a of a touch with the second. Flats and corners never meet their like.
bool leads(const Feature& first, const Feature& second) {
    if (first.isFlat() || first.radius < 0) {
        return false;
    }
    return second.isFlat() || (!second.isCorner() && first.radius + second.radius != 0 &&
                               first.radius <= std::abs(second.radius));
}

} // namespace

std::vector<BodyPair> nearPairs(const Model& model, const Instant& instant, std::span<const double> travel) {
    std::vector<Disc> discs;
    for (int body = 1; body < std::ssize(model.bodies); ++body) {
        const Shape& shape = model.bodies[body].shape;
        const Vec2 position = instant.bodies[body].position;
        if (shape.form != Shape::Form::Point) {
            discs.push_back({body, position, shape.reach + travel[body] + allowance(position)});
        }
    }
    std::ranges::sort(discs, {}, &Disc::left);

    std::vector<BodyPair> pairs;
    for (auto first = discs.begin(); first != discs.end(); ++first) {
        const double right = first->centre.x + first->radius;
        for (auto second = first + 1; second != discs.end() && second->left() <= right; ++second) {
            const bool canMove = model.bodies[first->index].isFree() || model.bodies[second->index].isFree();
            if (canMove && first->meets(*second) && model.surface(first->index, second->index).collides) {
                pairs.push_back(BodyPair::sorted(first->index, second->index));
            }
        }
    }
    std::sort(pairs.begin(), pairs.end());
    return pairs;
}

std::vector<Touch> nearTouches(const Model& model, const Instant& instant, BodyPair pair, double distance) {
    distance += allowance(instant.bodies[pair.a].position) + allowance(instant.bodies[pair.b].position);
    const std::vector<Disc> discsOfB = featuresNear(model, instant, pair.b, pair.a, distance);
    std::vector<Touch> touches;
    for (const Disc& ofA : featuresNear(model, instant, pair.a, pair.b, distance)) {
        const Feature& featureA = model.bodies[pair.a].shape.features[ofA.index];
        for (const Disc& ofB : discsOfB) {
            const Feature& featureB = model.bodies[pair.b].shape.features[ofB.index];
            const bool aLeads = leads(featureA, featureB);
            if ((!aLeads && !leads(featureB, featureA)) || !ofA.meets(ofB)) {
                continue;
            }
            const Touch touch = touchOf(model, instant,
                                        aLeads ? FeaturePair{pair.a, ofA.index, pair.b, ofB.index}
                                               : FeaturePair{pair.b, ofB.index, pair.a, ofA.index});
            if (touch.gap <= distance) {
                touches.push_back(touch);
            }
        }
    }
    return touches;
}

} // namespace windfall::physics
