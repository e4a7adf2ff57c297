#include "physics/fast/Neighbours.h"

#include <numeric>

namespace windfall::physics {
namespace {

using Form = Shape::Form;

/// A counting sort by the first index. Each body has few partners, so those are then sorted in place.
std::vector<BoxPair> sorted(const std::vector<BoxPair>& pairs, std::size_t bodyCount) {
    std::vector<std::size_t> ends(bodyCount);
    for (const BoxPair pair : pairs) {
        ++ends[pair.first];
    }
    std::exclusive_scan(ends.begin(), ends.end(), ends.begin(), std::size_t{0});
    std::vector<BoxPair> result(pairs.size());
    for (const BoxPair pair : pairs) {
        result[ends[pair.first]++] = pair;
    }
    std::size_t start = 0;
    for (const std::size_t end : ends) {
        std::ranges::sort(std::span(result).subspan(start, end - start), {}, &BoxPair::second);
        start = end;
    }
    return result;
}

std::vector<BoxPair> meetingRooms(const Model& model, const Colliders& colliders, const Instant& instant,
                                  const std::vector<Box>& rooms) {
    // Bodies that are not free are all in group 0.
    std::vector<int> groups(rooms.size());
    for (const int body : model.freeBodies) {
        groups[body] = body;
    }
    std::vector<BoxPair> pairs = meetingBoxes(rooms, groups);
    for (const int plane : colliders.planes) {
        const Motion& surface = instant.bodies[plane];
        const bool moves = model.bodies[plane].drive.has_value();
        for (const int body : model.freeBodies) {
            if (!rooms[body].isEmpty() &&
                (moves || rooms[body].clearanceOf(surface.position, perpendicular(surface.turn)) < 0)) {
                pairs.push_back({std::min(body, plane), std::max(body, plane)});
            }
        }
    }
    return sorted(pairs, rooms.size());
}

void addPair(const Model& model, const Colliders& colliders, BoxPair pair, Neighbours& found) {
    const bool swaps = colliders.bodies[pair.first].form > colliders.bodies[pair.second].form;
    const int a = swaps ? pair.second : pair.first;
    const int b = swaps ? pair.first : pair.second;
    const Collider& ofA = colliders.bodies[a];
    const Collider& ofB = colliders.bodies[b];
    if (ofA.make == ofB.make && !(ofA.hasStatedPair && ofB.hasStatedPair)) {
        found.pairs.push_back({a, b, ofA.make});
        return;
    }
    const Surface surface = model.surface(a, b);
    if (surface.collides && (surface.isBumper() || surface.held)) {
        found.special.push_back({pair.first, pair.second});
    } else if (surface.collides) {
        found.pairs.push_back({a, b, static_cast<int>(found.surfaces.size())});
        found.surfaces.push_back({surface, -model.bodies[a].surfaceSpeed - model.bodies[b].surfaceSpeed});
    }
}

} // namespace

double leewayOf(const Collider& collider, const Motion& motion, double step) {
    if (collider.form == Form::Point || (!collider.free && motion.omega == 0)) {
        return 0;
    }
    const double sweep = collider.form == Form::Circle || collider.form == Form::Plane
                             ? 0
                             : std::min(std::abs(motion.omega) * step, 1.0) * collider.reach;
    if (!collider.free) {
        return sweep;
    }
    // Another body may stop it, or turn it aside.
    const double swerve = (std::abs(motion.velocity.x) + std::abs(motion.velocity.y)) * step / 2;
    return 0.04 * collider.thickness + sweep + std::min(swerve, collider.thickness);
}

std::shared_ptr<const Neighbours> neighboursFor(const Model& model, const Colliders& colliders,
                                                const Instant& instant, std::span<const double> leeways,
                                                double step, std::shared_ptr<const Neighbours> old) {
    const int count = static_cast<int>(model.bodies.size());
    const auto needOf = [&](int body) {
        const Motion& motion = instant.bodies[body];
        return boxOf(model, colliders.bodies[body], body, motion)
            .swept(step * motion.velocity)
            .grown(leeways[body]);
    };
    bool holds = old != nullptr;
    for (int body = 0; holds && body < count; ++body) {
        holds = old->rooms[body].holds(needOf(body));
    }
    if (holds) {
        return old;
    }

    auto found = std::make_shared<Neighbours>();
    found->rooms.reserve(count);
    for (int body = 0; body < count; ++body) {
        const Collider& collider = colliders.bodies[body];
        const bool hasRoom = collider.free && collider.form != Form::Point;
        found->rooms.push_back(needOf(body).grown(hasRoom ? 0.15 * collider.thickness : 0));
        if (collider.make == std::ssize(found->surfaces)) {
            found->surfaces.push_back(
                {colliders.amongAlike[collider.make], -2 * model.bodies[body].surfaceSpeed});
        }
    }
    const std::vector<BoxPair> pairs = meetingRooms(model, colliders, instant, found->rooms);
    found->pairs.reserve(pairs.size());
    for (const BoxPair pair : pairs) {
        addPair(model, colliders, pair, *found);
    }
    return found;
}

} // namespace windfall::physics
