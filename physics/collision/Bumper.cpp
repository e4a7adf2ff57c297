#include "physics/collision/Bumper.h"

#include "physics/collision/Overlap.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// Added to every depth while they are weighed, so that those of a first touch are not all rounding error.
constexpr double depthShift = 3 * Bumper::reach;

void accumulate(RowEnd& total, const RowEnd& part) {
    total.linear += part.linear;
    total.angular += part.angular;
}

} // namespace

// A pair has one depth, however many points press: D = Σd³ / Σd². That is the plain depth for one point and
// for a face that lands flat, and it passes smoothly from one to the other. The force follows its gradient,
// so ½·k·D² is a true potential.
Bumper::Bumper(const Model& model, const Instant& instant, BodyPair bodies) : pair(bodies) {
    constexpr double lookAhead = 1e-3; // m
    const std::vector<Overlap> overlaps = overlapsOf(model, instant, pair, lookAhead);
    touch.features = {pair.a, 0, pair.b, 0};
    touch.gap = lookAhead;
    double squares = 0;
    double cubes = 0;
    Vec2 weightedPoint;
    for (const Overlap& overlap : overlaps) {
        const double shifted = std::max(depthShift - overlap.touch.gap, 0.0);
        squares += shifted * shifted;
        cubes += shifted * shifted * shifted;
        weightedPoint += shifted * shifted * overlap.touch.point;
        if (overlap.touch.gap < touch.gap) {
            touch = overlap.touch;
        }
    }
    depth = -touch.gap;
    if (squares == 0) {
        return;
    }
    const double mean = cubes / squares;
    depth = mean - depthShift;
    touch.point = weightedPoint / squares;

    double spread = 0; // of the pressing points about their middle, m²
    row.a = {touch.features.bodyA, {}, 0, touch.point};
    row.b = {touch.features.bodyB, {}, 0, touch.point};
    for (const Overlap& overlap : overlaps) {
        const double shifted = std::max(depthShift - overlap.touch.gap, 0.0);
        const double share = shifted * (3 * shifted - 2 * mean) / squares;
        const double aside = cross(touch.normal, overlap.touch.point - touch.point);
        spread += shifted * shifted * aside * aside / squares;
        const Vec2 push = (overlap.touch.features.bodyA == row.a.body ? share : -share) * overlap.gradient;
        accumulate(row.a, RowEnd::pushing(instant, row.a.body, overlap.touch.point, push));
        accumulate(row.b, RowEnd::pushing(instant, row.b.body, overlap.touch.point, -push));
    }

    const Surface surface = model.surface(pair.a, pair.b);
    const double closing = -row.rate(instant);
    const double squeeze = std::max(depth, 0.0);
    force = std::max(surface.stiffness * squeeze + surface.damping * closing, 0.0);
    potential = 0.5 * surface.stiffness * squeeze * squeeze;
    const double rocking = instant.bodies[row.a.body].omega - instant.bodies[row.b.body].omega;
    const double greatestCouple = force * std::sqrt(spread); // More would take a pull at one end.
    couple = std::clamp(-surface.damping * spread * rocking, -greatestCouple, greatestCouple);
    heatRate = (force - surface.stiffness * squeeze) * closing - couple * rocking;
}

void Bumper::apply(const Model& model, const Instant& instant, Loads& loads) const {
    Load onA = row.a.load(instant, ForceKind::Normal, model.bodies[row.b.body].id, force);
    Load onB = row.b.load(instant, ForceKind::Normal, model.bodies[row.a.body].id, force);
    onA.couple += couple;
    onB.couple -= couple;
    loads.add(instant, onA);
    loads.add(instant, onB);
    loads.heatRate += heatRate;
}

} // namespace windfall::physics
