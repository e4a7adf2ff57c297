#include "tests/scenes/Audit.h"

#include <algorithm>
#include <set>

namespace windfall::tests {
namespace {

using namespace physics;
using Form = BodyLook::Form;
using IdPairs = std::set<std::pair<std::string, std::string>>;

/// From a point to a body's surface; negative inside it.
double signedDistance(const BodyLook& look, const BodyFrame& body, Vec2 point) {
    const Vec2 local = rotated(point - body.position, heading(-body.angle));
    if (look.form == Form::Plane) {
        return local.y;
    }
    if (look.form != Form::Polygon) {
        return look.form == Form::Circle ? length(local) - look.radius : infinity;
    }
    double nearest = infinity;
    bool isInside = false;
    for (std::size_t index = 0; index < look.outline.size(); ++index) {
        const Vec2 start = look.outline[index];
        const Vec2 end = look.outline[(index + 1) % look.outline.size()];
        const Vec2 edge = end - start;
        const double along = std::clamp(dot(local - start, edge) / dot(edge, edge), 0.0, 1.0);
        nearest = std::min(nearest, length(local - start - along * edge));
        const bool spansHeight = (start.y > local.y) != (end.y > local.y);
        isInside = isInside != (spansHeight && local.x < start.x + (local.y - start.y) / edge.y * edge.x);
    }
    return isInside ? -nearest : nearest;
}

/// How far the first body's corners, or its rim, reach into the second.
double depthInto(const Frame& frame, std::size_t first, std::size_t second) {
    const BodyLook& look = frame.looks->bodies[first];
    const BodyFrame& body = frame.bodies[first];
    const auto distance = [&](Vec2 point) {
        return signedDistance(frame.looks->bodies[second], frame.bodies[second], point);
    };
    double depth = look.form == Form::Circle ? look.radius - distance(body.position) : 0;
    for (const Vec2 corner : look.form == Form::Polygon ? look.outline : std::vector<Vec2>()) {
        depth = std::max(depth, -distance(body.position + rotated(corner, heading(body.angle))));
    }
    return depth;
}

/// Those that a bumper or a pin lets overlap.
IdPairs softPairs(const Scene& scene) {
    IdPairs pairs;
    for (const Element& element : scene.elements()) {
        const bool isBumper =
            element.kind->section == Section::Contacts && element.values.contains("stiffness");
        if (isBumper || element.kind->name == "pin") {
            const auto* a = std::get_if<std::string>(&element.values.at("a"));
            const auto* b = std::get_if<std::string>(&element.values.at("b"));
            if (a != nullptr && b != nullptr) {
                pairs.insert({{*a, *b}, {*b, *a}});
            }
        }
    }
    return pairs;
}

double deepestOverlapIn(const Frame& frame, const IdPairs& soft) {
    const std::vector<BodyLook>& looks = frame.looks->bodies;
    double deepest = 0;
    for (std::size_t first = 0; first < looks.size(); ++first) {
        for (std::size_t second = 0; second < looks.size(); ++second) {
            if (first != second && (looks[first].free || looks[second].free) &&
                !soft.contains({looks[first].id, looks[second].id})) {
                deepest = std::max(deepest, depthInto(frame, first, second));
            }
        }
    }
    return deepest;
}

double mismatchOf(const BodyFrame& body, double mass) {
    Vec2 sum;
    double sizes = 1;
    for (const ForceReading& reading : body.forces) {
        sum += reading.force;
        sizes += length(reading.force);
    }
    return length(sum - mass * body.acceleration) / sizes;
}

} // namespace

Audit::Audit(Simulation& simulation, double time, int looks) {
    const IdPairs soft = softPairs(simulation.scene());
    const double start = simulation.time();
    Range balance{infinity, -infinity};
    double largest = 1;
    double heat = 0;
    for (int look = 0; look <= looks; ++look) {
        simulation.advanceTo(look == looks ? time : start + (time - start) * look / looks);
        const Frame frame = simulation.frame();
        const Ledger& ledger = frame.ledger;
        const double kept = ledger.kinetic + ledger.potential + ledger.thermal - ledger.work;
        isFinite = isFinite && std::isfinite(kept);
        balance = {std::min(balance.min, kept), std::max(balance.max, kept)};
        largest = std::max(
            {largest, ledger.kinetic, std::abs(ledger.potential), ledger.thermal, std::abs(ledger.work)});
        heatFall = std::max(heatFall, heat - ledger.thermal);
        heat = ledger.thermal;
        deepestOverlap = std::max(deepestOverlap, deepestOverlapIn(frame, soft));
        for (std::size_t index = 0; index < frame.bodies.size(); ++index) {
            const BodyLook& body = frame.looks->bodies[index];
            const double mismatch =
                body.free ? mismatchOf(frame.bodies[index], simulation.read(body.id + ".mass")) : 0;
            isFinite = isFinite && std::isfinite(mismatch);
            forceMismatch = std::max(forceMismatch, mismatch);
        }
    }
    ledgerDrift = (balance.max - balance.min) / largest;
    heatFall /= largest;
}

} // namespace windfall::tests
