#include "physics/fast/ContactPoints.h"

#include "physics/collision/BroadPhase.h"
#include "physics/collision/Meeting.h"
#include "physics/constraints/Gather.h"
#include "physics/constraints/TouchChoice.h"

#include <utility>

namespace windfall::physics {
namespace {

using Form = Shape::Form;

Quad quadOf(double first, double second, double third, double fourth) {
    return Quad{static_cast<float>(first), static_cast<float>(second), static_cast<float>(third),
                static_cast<float>(fourth)};
}

/// How far apart two points of one pair lie, on the body on which they lie closer.
float distanceSquared(const ContactPoint& first, const ContactPoint& second) {
    const Quad way = first.arms - second.arms;
    const Quad squares = way * way;
    return std::min(squares[0] + squares[1], squares[2] + squares[3]);
}

class Finder {
public:
    Finder(const Model& model, State& state, std::span<const double> leeways, double step)
        : m_model(model), m_instant(state.now), m_contacts(state.contacts),
          m_colliders(state.crowd->colliders->bodies), m_neighbours(*state.crowd->neighbours),
          m_leeways(leeways), m_step(step) {
        if (state.crowd->contacts) {
            m_old = state.crowd->contacts->points;
        }
        m_points.reserve(m_old.size() + m_old.size() / 8 + 16);
    }

    std::vector<ContactPoint> find() {
        for (const NearPair& pair : m_neighbours.pairs) {
            const std::size_t first = m_points.size();
            const std::span<const ContactPoint> olds = takeOld(pair);
            addPointsOf(pair, olds);
            if (m_points.size() > first) {
                inherit(pair, olds, std::span(m_points).subspan(first));
            }
        }
        return std::move(m_points);
    }

private:
    void addPointsOf(const NearPair& pair, std::span<const ContactPoint> olds) {
        const Collider& ofA = m_colliders[pair.a];
        const Collider& ofB = m_colliders[pair.b];
        const Motion& a = m_instant.bodies[pair.a];
        const Motion& b = m_instant.bodies[pair.b];
        const Vec2 travel = m_step * (a.velocity - b.velocity);
        const double leeway = m_leeways[pair.a] + m_leeways[pair.b];
        const double far = std::abs(travel.x) + std::abs(travel.y);
        const bool isSlow = far < 0.2 * std::min(ofA.thickness, ofB.thickness);
        if (isSlow && ofB.form == Form::Circle) {
            // Most of a crowd's pairs, and so worth a short cut.
            const Vec2 way = a.position - b.position;
            const double reach = ofA.radius + ofB.radius + leeway + far;
            if (dot(way, way) < reach * reach) {
                add(pair, meetingOfCircles(way, ofA.radius, ofB.radius));
            }
            return;
        }
        m_meetings.clear();
        m_lastNormals.clear();
        std::ranges::transform(olds, std::back_inserter(m_lastNormals), &ContactPoint::normal);
        const Search search{leeway + far, m_lastNormals};
        const PlacedCollider placedA{ofA, a.position, a.turn};
        const PlacedCollider placedB{ofB, b.position, b.turn};
        if (ofB.form == Form::Track) {
            findOnTrack(pair, search.margin);
        } else if (isSlow || ofB.form == Form::Plane) {
            addMeetings(placedA, placedB, search, m_meetings);
        } else {
            addMeetingsAhead(placedA, placedB, search, travel, m_meetings);
        }
        const bool hasSeams = ofA.pieces.size() > 1 || (ofB.form == Form::Polygon && ofB.pieces.size() > 1);
        const double near = 0.01 * std::min(ofA.thickness, ofB.thickness);
        for (auto meeting = m_meetings.begin(); meeting != m_meetings.end(); ++meeting) {
            // Two pieces of a concave body both report the corner that they share.
            const auto isSame = [&](const Meeting& earlier) {
                return length(earlier.armA - meeting->armA) < near &&
                       dot(earlier.normal, meeting->normal) > 0.999;
            };
            if (!hasSeams || std::none_of(m_meetings.begin(), meeting, isSame)) {
                add(pair, *meeting);
            }
        }
    }

    void findOnTrack(const NearPair& pair, double margin) {
        // A track has no inside: a body that is mostly behind it is not in it.
        const double thickness = m_colliders[pair.a].thickness;
        for (const Touch& touch : nearTouches(m_model, m_instant, {pair.a, pair.b}, margin + thickness)) {
            // A corner that has sunk in counts even if the face beside it has sunk further.
            const bool isSunkCorner = m_colliders[pair.a].form == Form::Polygon && touch.gap < 0;
            if (touch.gap > margin || touch.gap < -thickness ||
                !isReal(m_model, m_contacts, touch, (isSunkCorner ? 1 : 0.01) * thickness, true)) {
                continue;
            }
            notePlaceOnTrack(m_model, touch, m_contacts);
            const Vec2 other = touch.point - touch.gap * touch.normal;
            const bool isOfA = touch.features.bodyA == pair.a;
            m_meetings.push_back({isOfA ? touch.normal : -touch.normal,
                                  (isOfA ? touch.point : other) - m_instant.bodies[pair.a].position,
                                  (isOfA ? other : touch.point) - m_instant.bodies[pair.b].position,
                                  touch.gap});
        }
    }

    void add(const NearPair& pair, const Meeting& meeting) {
        const auto& [surface, beltSpeed] = m_neighbours.surfaces[pair.surface];
        const double lever = surface.rollingResistance > 0
                                 ? surface.rollingResistance * rollingRadius(m_model, {pair.a, pair.b})
                                 : 0;
        m_points.push_back(
            {.a = pair.a,
             .b = pair.b,
             .line = quadOf(meeting.normal.x, meeting.normal.y, meeting.gap, beltSpeed),
             .arms = quadOf(meeting.armA.x, meeting.armA.y, meeting.armB.x, meeting.armB.y),
             .law = quadOf(surface.staticFriction, surface.kineticFriction, lever, surface.restitution)});
    }

    /// The old points of a pair. Pairs must be asked for in their order.
    std::span<const ContactPoint> takeOld(const NearPair& pair) {
        const auto rankOf = [](int a, int b) {
            return static_cast<std::uint64_t>(std::min(a, b)) << 32U | static_cast<unsigned>(std::max(a, b));
        };
        const std::uint64_t rank = rankOf(pair.a, pair.b);
        while (!m_old.empty() && rankOf(m_old.front().a, m_old.front().b) < rank) {
            m_old = m_old.subspan(1);
        }
        std::size_t count = 0;
        while (count < m_old.size() && m_old[count].a == pair.a && m_old[count].b == pair.b) {
            ++count;
        }
        return std::exchange(m_old, m_old.subspan(count)).first(count);
    }

    /// Each old point hands its forces to the nearest new one.
    void inherit(const NearPair& pair, std::span<const ContactPoint> olds,
                 std::span<ContactPoint> points) const {
        const double near = 0.5 * std::min(m_colliders[pair.a].thickness, m_colliders[pair.b].thickness);
        const auto hasStayed = [&](const ContactPoint& old, const ContactPoint& point) {
            return olds.size() == 1 || distanceSquared(point, old) < 1e-4 * near * near;
        };
        if (olds.size() <= 2 && std::ranges::equal(olds, points, hasStayed)) {
            for (std::size_t index = 0; index < olds.size(); ++index) {
                points[index].forces = olds[index].forces;
                points[index].colour = olds[index].colour;
            }
            return;
        }
        for (const ContactPoint& old : olds) {
            // The pieces of a concave body can have several points at one place.
            const auto unlikeness = [&](const ContactPoint& point) {
                const bool isTaken = point.colour != ContactPoint::noColour;
                return distanceSquared(point, old) / (near * near) +
                       2 * (1 - dot(point.normal(), old.normal())) + (isTaken ? 0.1 : 0);
            };
            ContactPoint& heir = *std::ranges::min_element(points, {}, unlikeness);
            if (unlikeness(heir) < 1) {
                heir.forces += old.forces;
                heir.colour = old.colour;
            }
        }
    }

    const Model& m_model;
    const Instant& m_instant;
    Contacts& m_contacts;
    const std::vector<Collider>& m_colliders;
    const Neighbours& m_neighbours;
    std::span<const double> m_leeways;
    double m_step;
    std::span<const ContactPoint> m_old;
    std::vector<Vec2> m_lastNormals;
    std::vector<Meeting> m_meetings;
    std::vector<ContactPoint> m_points;
};

} // namespace

std::vector<ContactPoint> findContactPoints(const Model& model, State& state, std::span<const double> leeways,
                                            double step) {
    return Finder(model, state, leeways, step).find();
}

void addContactLoads(const Model& model, const Instant& instant, const Crowd& crowd, Loads& loads) {
    for (const ContactPoint& point : crowd.contacts->points) {
        const auto addPair = [&](ForceKind kind, Vec2 force, double couple) {
            if (force == Vec2{} && couple == 0) {
                return;
            }
            loads.add(instant, {point.a, kind, model.bodies[point.b].id, force,
                                instant.bodies[point.a].position + point.armA(), couple});
            loads.add(instant, {point.b, kind, model.bodies[point.a].id, -force,
                                instant.bodies[point.b].position + point.armB(), -couple});
        };
        const Vec2 normal = crowd.massUnit * point.normal();
        addPair(ForceKind::Normal, point.forces[ContactPoint::Normal] * normal, 0);
        addPair(ForceKind::Friction, point.forces[ContactPoint::Friction] * perpendicular(normal), 0);
        addPair(ForceKind::Rolling, {}, point.forces[ContactPoint::Rolling] * crowd.massUnit);
    }
}

} // namespace windfall::physics
