#include "physics/soft/SoftContacts.h"

#include "physics/soft/Segment.h"

namespace windfall::physics {
namespace {

using Partner = SoftContacts::Partner;

// The three kinds of end. Each knows how it moved in this substep, how far a push of 1 kg·m would shift it,
// and how to take one.

struct PointEnd {
    Particles& particles;
    int point;

    [[nodiscard]] Vec2 move() const { return particles.move(point); }
    [[nodiscard]] double response(Vec2) const { return particles.inverseMasses[point]; }
    void push(Vec2 amount) const { particles.push(point, amount); }
};

struct SkinEnd {
    Particles& particles;
    SoftPairs::Skin skin;
    double share; ///< of the way from a to b

    [[nodiscard]] Vec2 move() const {
        return (1 - share) * particles.move(skin.a) + share * particles.move(skin.b);
    }
    [[nodiscard]] double response(Vec2) const {
        return (1 - share) * (1 - share) * particles.inverseMasses[skin.a] +
               share * share * particles.inverseMasses[skin.b];
    }
    void push(Vec2 amount) const {
        particles.push(skin.a, (1 - share) * amount);
        particles.push(skin.b, share * amount);
    }
};

struct RigidEnd {
    Partner& body;
    Vec2 arm;
    Vec2 outward; ///< its surface's normal

    [[nodiscard]] Vec2 move() const {
        return body.move + body.turned * perpendicular(arm) - body.beltMove * perpendicular(outward);
    }
    [[nodiscard]] double response(Vec2 direction) const {
        return body.inverseMass + body.inverseInertia * cross(arm, direction) * cross(arm, direction);
    }
    void push(Vec2 amount) const {
        body.move += body.inverseMass * amount;
        body.turned += body.inverseInertia * cross(arm, amount);
        body.pushed += amount;
        body.twisted += cross(arm, amount);
    }
};

/// What was pushed on the first end, in kg·m.
struct Push {
    Vec2 normal;
    Vec2 friction;
};

/// `normal` points towards the first end. It and `gap` are as they were before this substep's moves, so that
/// no speed carries a point through a surface.
template <typename First, typename Second>
Push separate(const First& first, const Second& second, Vec2 normal, double gap, double friction,
              double substep) {
    constexpr double fastestPush = 0.5; // m/s, out of an overlap that was there before
    const double depth = -std::max(gap, -fastestPush * substep) - dot(normal, first.move() - second.move());
    const double response = first.response(normal) + second.response(normal);
    if (depth <= 0 || response == 0) {
        return {};
    }
    const double pressing = depth / response;
    const Vec2 tangent = perpendicular(normal);
    const double sticking =
        -dot(tangent, first.move() - second.move()) / (first.response(tangent) + second.response(tangent));
    const Push push{pressing * normal,
                    std::clamp(sticking, -friction * pressing, friction * pressing) * tangent};
    first.push(push.normal + push.friction);
    second.push(-push.normal - push.friction);
    return push;
}

struct SkinExit {
    double share;
    Exit exit;
};

SkinExit exitFrom(const SoftPairs::Skin& skin, const Particles& particles, Vec2 place) {
    const Segment segment{particles.last(skin.a), particles.last(skin.b)};
    const double share = segment.shareNearest(place);
    const Vec2 away = place - segment.at(share);
    if (skin.holdsInside) {
        const Vec2 outward = -perpendicular(unit(segment.end - segment.start));
        return {share, {outward, dot(outward, away)}};
    }
    const double distance = length(away);
    return {share, {distance > 0 ? (1 / distance) * away : Vec2{0, 1}, distance}};
}

Exit exitFrom(const Shape& shape, const ConvexPiece* piece, const Partner& body, Vec2 place) {
    const Vec2 way = place - body.position;
    if (piece != nullptr) {
        const Exit local = exitFrom(*piece, turnedBack(way, body.turn));
        return {rotated(local.normal, body.turn), local.distance};
    }
    if (shape.form == Shape::Form::Plane) {
        return {perpendicular(body.turn), cross(body.turn, way)};
    }
    return {unit(way), length(way) - shape.radius};
}

/// Its place is that before the substep's move.
Partner partnerOf(const Body& body, const Motion& start, Quad shift, Quad move, double substep) {
    const Quad before = shift - move;
    return {.position = start.position + linearOf(before),
            .turn = before[2] == 0 ? start.turn : heading(start.angle + before[2]),
            .move = linearOf(move),
            .turned = move[2],
            .inverseMass = body.inverseMass,
            .inverseInertia = body.inverseInertia,
            .beltMove = body.surfaceSpeed * substep,
            .pushed = {}};
}

} // namespace

double SoftContacts::resolve(const Model& model, const Instant& start, Particles& particles, Movers& movers,
                             std::vector<SoftLoad>* loads) {
    const double substep = particles.substep;
    m_partners.resize(model.bodies.size());
    for (const int body : pairs.bodies) {
        m_partners[body] = partnerOf(model.bodies[body], start.bodies[body], movers.shifts[body],
                                     static_cast<float>(substep) * movers.velocities[body], substep);
    }
    double work = 0;
    // `push` is on the soft body.
    const auto note = [&](int body, int point, const RigidEnd& end, const Push& push) {
        const double perSecond = 1 / (substep * substep);
        const Vec2 imposed =
            end.body.inverseMass == 0 ? end.move() : -end.body.beltMove * perpendicular(end.outward);
        work += perSecond * dot(push.normal + push.friction, imposed);
        if (loads != nullptr && push.normal != Vec2{}) {
            const auto owner = std::ranges::upper_bound(particles.firstOfBody, point) - 1;
            loads->push_back({body, static_cast<int>(owner - particles.firstOfBody.begin()), end.arm,
                              -perSecond * push.normal, -perSecond * push.friction});
        }
    };

    for (SoftPairs::PointOnSkin& pair : pairs.pointsOnSkin) {
        constexpr double longestIdle = 7; // substeps; a blow may speed a point up
        if (pair.idleFor-- > 0) {
            continue;
        }
        const auto [share, exit] = exitFrom(pair.skin, particles, particles.last(pair.point));
        pair.idleFor = static_cast<int>(
            std::clamp((exit.distance - pair.reach) / (2 * pairs.fastestMove) - 1, 0.0, longestIdle));
        separate(PointEnd{particles, pair.point}, SkinEnd{particles, pair.skin, share}, exit.normal,
                 exit.distance - pair.reach, pair.friction, substep);
    }
    for (const SoftPairs::NubOnSkin& pair : pairs.nubsOnSkin) {
        Partner& body = m_partners[pair.body];
        const Vec2 nub = rotated(pair.nub, body.turn);
        const auto [share, exit] = exitFrom(pair.skin, particles, body.position + nub);
        const RigidEnd end{body, nub - model.bodies[pair.body].shape.radius * exit.normal, -exit.normal};
        note(pair.body, pair.skin.a, end,
             separate(SkinEnd{particles, pair.skin, share}, end, -exit.normal, exit.distance - pair.reach,
                      pair.friction, substep));
    }
    // Walls come last, so that they have the last word.
    for (const SoftPairs::PointOnBody& pair : pairs.pointsOnBodies) {
        Partner& body = m_partners[pair.body];
        const Vec2 place = particles.last(pair.point);
        const Exit exit = exitFrom(model.bodies[pair.body].shape, pair.piece, body, place);
        const RigidEnd end{body, place - exit.distance * exit.normal - body.position, exit.normal};
        note(pair.body, pair.point, end,
             separate(PointEnd{particles, pair.point}, end, exit.normal, exit.distance - pair.reach,
                      pair.friction, substep));
    }

    for (const int index : pairs.bodies) {
        const Partner& body = m_partners[index];
        const Quad shift = quadOf(body.inverseMass * body.pushed, body.inverseInertia * body.twisted);
        movers.shifts[index] += shift;
        movers.velocities[index] += shift / static_cast<float>(substep);
    }
    return work;
}

} // namespace windfall::physics
