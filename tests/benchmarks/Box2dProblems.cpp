#include "tests/benchmarks/Problems.h"

#include <box2d/box2d.h>

#include <algorithm>
#include <cmath>

namespace windfall::tests {
namespace {

using namespace problem;

b2Vec2 vector(double x, double y) {
    return {static_cast<float>(x), static_cast<float>(y)};
}

class World {
public:
    explicit World(double downward) : m_world(vector(0, -downward)) { m_world.SetAllowSleeping(false); }

    /// A ball of 1 kg.
    b2Body* addBall(double x, double y, double bounce = 0, b2BodyType type = b2_dynamicBody) {
        b2BodyDef body;
        body.type = type;
        body.position = vector(x, y);
        b2CircleShape circle;
        circle.m_radius = radius;
        b2FixtureDef fixture;
        fixture.shape = &circle;
        fixture.density = 1 / (b2_pi * circle.m_radius * circle.m_radius);
        fixture.friction = 0;
        fixture.restitution = static_cast<float>(bounce);
        b2Body* made = m_world.CreateBody(&body);
        made->CreateFixture(&fixture);
        return made;
    }

    /// A rod, or with a stiffness, a spring.
    void tie(b2Body* ball, double length, double springStiffness = 0) {
        const b2BodyDef origin;
        b2DistanceJointDef joint;
        joint.Initialize(m_world.CreateBody(&origin), ball, {0, 0}, ball->GetPosition());
        joint.length = static_cast<float>(length);
        if (springStiffness > 0) {
            joint.stiffness = static_cast<float>(springStiffness);
            joint.minLength = 0;
            joint.maxLength = 100;
        }
        m_world.CreateJoint(&joint);
    }

    void run(double seconds) {
        for (long step = std::lround(seconds / peerStep); step > 0; --step) {
            m_world.Step(static_cast<float>(peerStep), 8, 3);
        }
    }

private:
    b2World m_world;
};

double firstPeak() {
    World world(gravity);
    world.addBall(0, -radius, restitution, b2_staticBody);
    const b2Body* ball = world.addBall(0, dropHeight + radius, restitution);
    while (ball->GetLinearVelocity().y <= 0) {
        world.run(peerStep);
    }
    double peak = 0;
    for (; ball->GetLinearVelocity().y > 0; world.run(peerStep)) {
        peak = std::max<double>(peak, ball->GetPosition().y);
    }
    return peak - radius;
}

} // namespace

Answers box2dAnswers() {
    Answers answers;
    answers.firstPeak = firstPeak();

    World falling(gravity);
    const b2Body* stone = falling.addBall(0, 0);
    falling.run(fallTime);
    answers.fallen = -stone->GetPosition().y;

    World swinging(gravity);
    b2Body* bob = swinging.addBall(armLength, 0);
    swinging.tie(bob, armLength);
    swinging.run(longTime);
    answers.pendulumEnergy =
        bob->GetLinearVelocity().LengthSquared() / 2 + gravity * (bob->GetPosition().y + armLength);

    World springing(0);
    b2Body* load = springing.addBall(2 + stretch, 0);
    springing.tie(load, 2, stiffness);
    springing.run(longTime);
    answers.springEnergy =
        (load->GetLinearVelocity().LengthSquared() + stiffness * std::pow(load->GetPosition().x - 2, 2)) / 2;

    World cradle(0);
    cradle.addBall(-1, 0, 1)->SetLinearVelocity(vector(cradleSpeed, 0));
    const b2Body* last = nullptr;
    for (int ball = 1; ball < cradleBalls; ++ball) {
        last = cradle.addBall(2 * radius * ball, 0, 1);
    }
    cradle.run(2);
    answers.lastBallSpeed = last->GetLinearVelocity().x;
    return answers;
}

} // namespace windfall::tests
