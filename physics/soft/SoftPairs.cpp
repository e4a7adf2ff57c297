#include "physics/soft/SoftPairs.h"

#include "physics/soft/Segment.h"

#include <numeric>

namespace windfall::physics {
namespace {

using Form = Shape::Form;

/// One figure, as the step begins.
struct Copy {
    static constexpr int pointsInRun = 20;

    const SoftBody* soft = nullptr;
    const SoftState* state = nullptr;
    int first = 0;           ///< among all points
    double leeway = 0;       ///< m that a point may move in the step
    Box box{};               ///< round its surface, and grown by the leeway
    std::vector<Box> runs{}; ///< the same for each run of points, so that most of a cloth can be passed over

    [[nodiscard]] const Figure& figure() const { return *soft->figure; }
    [[nodiscard]] double radiusOf(Figure::Edge edge) const {
        return std::min(figure().points[edge.a].radius, figure().points[edge.b].radius);
    }
    [[nodiscard]] bool isTorn(Figure::Edge edge) const {
        return soft->isCloth() && (edge.b == edge.a + 1 ? state->across : state->down)[edge.a] < 0;
    }
};

class Finder {
public:
    Finder(const Model& model, const Colliders& colliders, const Instant& instant, const Particles& particles,
           double step, SoftPairs& found)
        : m_model(model), m_colliders(colliders), m_instant(instant), m_particles(particles), m_step(step),
          m_found(found) {}

    void find(const SoftStates& states) {
        for (std::size_t body = 0; body < states.bodies.size(); ++body) {
            const SoftBody& soft = m_model.softBodies[body];
            for (int first = m_particles.firstOfBody[body]; first < m_particles.firstOfBody[body + 1];
                 first += soft.figure->size()) {
                m_copies.push_back(
                    measured({.soft = &soft, .state = states.bodies[body].get(), .first = first}));
            }
        }
        m_found.fastestMove = m_greatestLeeway * m_particles.substep / m_step;
        const int copyCount = static_cast<int>(m_copies.size());
        std::vector<Box> boxes;
        boxes.reserve(m_copies.size() + m_model.bodies.size());
        for (const Copy& copy : m_copies) {
            boxes.push_back(copy.box);
        }
        for (int body = 0; body < std::ssize(m_model.bodies); ++body) {
            boxes.push_back(
                boxOf(m_model, m_colliders.bodies[body], body, m_instant.bodies[body]).grown(leewayOf(body)));
        }
        // All rigid bodies are in one group.
        std::vector<int> groups(boxes.size(), copyCount);
        std::iota(groups.begin(), groups.begin() + copyCount, 0);
        for (const auto [first, second] : meetingBoxes(boxes, groups)) {
            if (second < copyCount) {
                addPointsOnSkin(m_copies[first], m_copies[second]);
                addPointsOnSkin(m_copies[second], m_copies[first]);
            } else {
                addBody(m_copies[first], second - copyCount, boxes[second]);
            }
        }
        for (const Copy& copy : m_copies) {
            for (const int plane : m_colliders.planes) {
                addPlane(copy, plane);
            }
        }
    }

private:
    Copy measured(Copy copy) {
        double fastest = 0;
        for (int point = 0; point < copy.figure().size(); ++point) {
            if (point % Copy::pointsInRun == 0) {
                copy.runs.emplace_back();
            }
            const Vec2 move = m_particles.move(copy.first + point);
            fastest = std::max(fastest, dot(move, move));
            copy.runs.back().include(
                Box::around(m_particles.at(copy.first + point), copy.figure().points[point].radius));
        }
        constexpr double spareSpeed = 0.5; // m/s, for what it may gain in the step
        copy.leeway = m_step * (std::sqrt(fastest) / m_particles.substep + spareSpeed);
        m_greatestLeeway = std::max(m_greatestLeeway, copy.leeway);
        for (Box& run : copy.runs) {
            run = run.grown(copy.leeway);
            copy.box.include(run);
        }
        return copy;
    }

    /// A wall also allows for a figure that is struck towards it by the fastest of the others.
    [[nodiscard]] double leewayOf(int body) const {
        const Motion& motion = m_instant.bodies[body];
        const Collider& collider = m_colliders.bodies[body];
        const bool sweeps = collider.form == Form::Polygon || collider.form == Form::Track;
        const double speed = length(motion.velocity) + (sweeps ? std::abs(motion.omega) * collider.reach : 0);
        return m_step * speed + (collider.free ? 0 : m_greatestLeeway);
    }

    /// Calls visit(point, radius) for the points of a copy that may come into a box.
    template <typename Visitor>
    void forPointsIn(const Copy& copy, const Box& box, Visitor visit) const {
        for (int run = 0; run < std::ssize(copy.runs); ++run) {
            const int end = copy.runs[run].meets(box) ? (run + 1) * Copy::pointsInRun : 0;
            for (int point = run * Copy::pointsInRun; point < std::min(end, copy.figure().size()); ++point) {
                const double radius = copy.figure().points[point].radius;
                if (box.meets(Box::around(m_particles.at(copy.first + point), radius + copy.leeway))) {
                    visit(copy.first + point, radius);
                }
            }
        }
    }

    [[nodiscard]] Segment segmentOf(const Copy& copy, Figure::Edge edge) const {
        return {m_particles.at(copy.first + edge.a), m_particles.at(copy.first + edge.b)};
    }

    [[nodiscard]] bool isInside(const Copy& solid, Vec2 place) const {
        const Segment ray{place, {solid.box.high.x + 1, place.y}};
        const auto crosses = [&](Figure::Edge edge) { return ray.crosses(segmentOf(solid, edge)); };
        return std::ranges::count_if(solid.figure().skin, crosses) % 2 == 1;
    }

    /// Calls add(skin, its radius) for each stretch of a copy's skin that comes within `reach` of a place.
    template <typename Adder>
    void forSkinNear(const Copy& copy, Vec2 place, double reach, Adder add) const {
        const std::vector<Figure::Edge>& skin = copy.figure().skin;
        if (copy.figure().isSolid() && isInside(copy, place)) {
            const Figure::Edge nearest = *std::ranges::min_element(
                skin, {}, [&](Figure::Edge edge) { return segmentOf(copy, edge).distanceTo(place); });
            add(SoftPairs::Skin{copy.first + nearest.a, copy.first + nearest.b, true},
                copy.radiusOf(nearest));
            return;
        }
        for (const Figure::Edge edge : skin) {
            const Segment segment = segmentOf(copy, edge);
            const Vec2 away = place - segment.at(segment.shareNearest(place));
            const double most = reach + copy.leeway + copy.radiusOf(edge);
            if (dot(away, away) < most * most && !copy.isTorn(edge)) {
                add(SoftPairs::Skin{copy.first + edge.a, copy.first + edge.b}, copy.radiusOf(edge));
            }
        }
    }

    void addPointsOnSkin(const Copy& ofPoints, const Copy& ofSkin) {
        const double friction = mix(ofPoints.soft->material, ofSkin.soft->material).kineticFriction;
        const auto add = [&](int point, double radius) {
            forSkinNear(ofSkin, m_particles.at(point), radius + ofPoints.leeway,
                        [&](SoftPairs::Skin skin, double thickness) {
                            m_found.pointsOnSkin.push_back({{radius + thickness, friction}, point, skin});
                        });
        };
        if (!ofPoints.soft->isCloth() || !ofSkin.soft->isCloth()) {
            forPointsIn(ofPoints, ofSkin.box, add);
            return;
        }
        // Two cloths meet edge to edge. All their points against all their edges would be too many.
        for (const Figure::Edge edge : ofPoints.figure().skin) {
            add(ofPoints.first + edge.a, ofPoints.radiusOf(edge));
        }
    }

    void addPlane(const Copy& copy, int plane) {
        const Motion& motion = m_instant.bodies[plane];
        const Vec2 normal = perpendicular(motion.turn);
        const double leeway = leewayOf(plane);
        const double friction = mix(copy.soft->material, m_model.bodies[plane].material).kineticFriction;
        if (copy.box.clearanceOf(motion.position, normal) > leeway) {
            return;
        }
        forPointsIn(copy, copy.box, [&](int point, double radius) {
            if (dot(normal, m_particles.at(point) - motion.position) < radius + copy.leeway + leeway) {
                m_found.pointsOnBodies.push_back({{radius, friction}, point, plane, nullptr});
            }
        });
        m_found.bodies.push_back(plane);
    }

    void addBody(const Copy& copy, int body, const Box& box) {
        const Collider& collider = m_colliders.bodies[body];
        const Motion& motion = m_instant.bodies[body];
        const double leeway = leewayOf(body);
        const double friction = mix(copy.soft->material, m_model.bodies[body].material).kineticFriction;
        const auto addNub = [&](Vec2 nub) {
            forSkinNear(copy, motion.toWorld(nub), collider.radius + leeway,
                        [&](SoftPairs::Skin skin, double thickness) {
                            m_found.nubsOnSkin.push_back(
                                {{collider.radius + thickness, friction}, body, nub, skin});
                        });
        };
        const auto addPoints = [&](const Box& near, const ConvexPiece* piece) {
            forPointsIn(copy, near, [&](int point, double radius) {
                const Vec2 local = turnedBack(m_particles.at(point) - motion.position, motion.turn);
                const double distance =
                    piece ? exitFrom(*piece, local).distance : length(local) - collider.radius;
                if (distance < radius + copy.leeway + leeway) {
                    m_found.pointsOnBodies.push_back({{radius, friction}, point, body, piece});
                }
            });
        };
        m_found.bodies.push_back(body);
        if (collider.form == Form::Circle) {
            addPoints(box, nullptr);
            addNub({});
        }
        for (const ConvexPiece& piece : collider.pieces) {
            Box near;
            for (const Vec2 corner : piece.corners) {
                const Box round = Box::around(motion.toWorld(corner), leeway);
                near.include(round);
                if (collider.form == Form::Polygon && round.meets(copy.box)) {
                    addNub(corner);
                }
            }
            if (near.meets(copy.box)) {
                addPoints(near, &piece);
            }
        }
    }

    const Model& m_model;
    const Colliders& m_colliders;
    const Instant& m_instant;
    const Particles& m_particles;
    double m_step;
    SoftPairs& m_found;
    std::vector<Copy> m_copies;
    double m_greatestLeeway = 0;
};

} // namespace

void SoftPairs::find(const Model& model, const Colliders& colliders, const Instant& instant,
                     const SoftStates& states, const Particles& particles, double step) {
    pointsOnSkin.clear();
    nubsOnSkin.clear();
    pointsOnBodies.clear();
    bodies.clear();
    Finder(model, colliders, instant, particles, step, *this).find(states);
    std::ranges::sort(bodies);
    bodies.erase(std::ranges::unique(bodies).begin(), bodies.end());
}

} // namespace windfall::physics
