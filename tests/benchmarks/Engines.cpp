#include "tests/benchmarks/Engines.h"

#include "physics/run/Simulation.h"

#include <box2d/box2d.h>
#include <chipmunk/chipmunk.h>

namespace windfall::tests {
namespace {

using physics::Vec2;

constexpr double gravity = 9.81;

struct Slab {
    Vec2 centre;
    Vec2 size;
};

/// The peers have no endless planes.
std::vector<Slab> slabsOf(const Crowd& crowd) {
    const double height = crowd.places.back().y + 2;
    if (crowd.walls == 0) {
        return {{{0, -0.5}, {100, 1}}};
    }
    return {{{0, -0.5}, {2 * crowd.walls + 2, 1}},
            {{-crowd.walls - 0.5, height / 2}, {1, height}},
            {{crowd.walls + 0.5, height / 2}, {1, height}}};
}

class Windfall : public Engine {
public:
    explicit Windfall(const Crowd& crowd) : m_simulation(crowd.scene()) {}

    void takeFrame() override { m_simulation.advanceTo(static_cast<double>(++m_frames) / framesPerSecond); }
    [[nodiscard]] std::vector<Pose> poses() const override { return posesIn(m_simulation.frame()); }

private:
    physics::Simulation m_simulation;
    int m_frames = 0;
};

class Box2d : public Engine {
public:
    explicit Box2d(const Crowd& crowd) {
        m_world.SetAllowSleeping(false);
        b2PolygonShape box;
        for (const Slab& slab : slabsOf(crowd)) {
            box.SetAsBox(halfWithinSkin(slab.size.x), halfWithinSkin(slab.size.y));
            add(b2_staticBody, slab.centre, box);
        }
        b2CircleShape circle;
        circle.m_radius = static_cast<float>(crowd.radius);
        if (crowd.side > 0) {
            box.SetAsBox(halfWithinSkin(crowd.side), halfWithinSkin(crowd.side));
        }
        for (const Vec2 place : crowd.places) {
            m_bodies.push_back(
                add(b2_dynamicBody, place, crowd.side > 0 ? static_cast<b2Shape&>(box) : circle));
        }
    }

    void takeFrame() override { m_world.Step(1.0F / framesPerSecond, 8, 3); }

    [[nodiscard]] std::vector<Pose> poses() const override {
        std::vector<Pose> found;
        found.reserve(m_bodies.size());
        for (const b2Body* body : m_bodies) {
            found.push_back({{body->GetPosition().x, body->GetPosition().y}, body->GetAngle()});
        }
        return found;
    }

private:
    /// Box2D puts a skin round a polygon.
    static float halfWithinSkin(double size) { return static_cast<float>(size / 2) - b2_polygonRadius; }

    b2Body* add(b2BodyType type, Vec2 place, const b2Shape& shape) {
        b2BodyDef definition;
        definition.type = type;
        definition.position = {static_cast<float>(place.x), static_cast<float>(place.y)};
        b2Body* body = m_world.CreateBody(&definition);
        body->CreateFixture(&shape, 1)->SetFriction(Crowd::friction);
        return body;
    }

    b2World m_world{{0, static_cast<float>(-gravity)}};
    std::vector<b2Body*> m_bodies;
};

class Chipmunk : public Engine {
public:
    explicit Chipmunk(const Crowd& crowd) {
        cpSpaceSetGravity(m_space, {0, -gravity});
        cpSpaceSetCollisionSlop(m_space, 0.005);
        for (const Slab& slab : slabsOf(crowd)) {
            const cpBB box =
                cpBBNewForExtents({slab.centre.x, slab.centre.y}, slab.size.x / 2, slab.size.y / 2);
            add(cpBoxShapeNew2(cpSpaceGetStaticBody(m_space), box, 0));
        }
        const double moment = crowd.mass() * (crowd.radius * crowd.radius / 2 + crowd.side * crowd.side / 6);
        for (const Vec2 place : crowd.places) {
            cpBody* body = m_bodies.emplace_back(cpSpaceAddBody(m_space, cpBodyNew(crowd.mass(), moment)));
            cpBodySetPosition(body, {place.x, place.y});
            add(crowd.side > 0 ? cpBoxShapeNew(body, crowd.side, crowd.side, 0)
                               : cpCircleShapeNew(body, crowd.radius, cpvzero));
        }
    }

    ~Chipmunk() override {
        cpSpaceFree(m_space);
        std::ranges::for_each(m_shapes, cpShapeFree);
        std::ranges::for_each(m_bodies, cpBodyFree);
    }

    void takeFrame() override { cpSpaceStep(m_space, 1.0 / framesPerSecond); }

    [[nodiscard]] std::vector<Pose> poses() const override {
        std::vector<Pose> found;
        found.reserve(m_bodies.size());
        for (const cpBody* body : m_bodies) {
            found.push_back({{cpBodyGetPosition(body).x, cpBodyGetPosition(body).y}, cpBodyGetAngle(body)});
        }
        return found;
    }

private:
    void add(cpShape* shape) {
        // Chipmunk multiplies the two coefficients of a pair.
        cpShapeSetFriction(shape, std::sqrt(Crowd::friction));
        m_shapes.push_back(cpSpaceAddShape(m_space, shape));
    }

    cpSpace* m_space = cpSpaceNew();
    std::vector<cpBody*> m_bodies;
    std::vector<cpShape*> m_shapes;
};

} // namespace

std::unique_ptr<Engine> inWindfall(const Crowd& crowd) {
    return std::make_unique<Windfall>(crowd);
}

std::unique_ptr<Engine> inBox2d(const Crowd& crowd) {
    return std::make_unique<Box2d>(crowd);
}

std::unique_ptr<Engine> inChipmunk(const Crowd& crowd) {
    return std::make_unique<Chipmunk>(crowd);
}

} // namespace windfall::tests
