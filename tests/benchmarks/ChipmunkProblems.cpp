#include "tests/benchmarks/Problems.h"

#include <chipmunk/chipmunk.h>

#include <memory>
#include <vector>

namespace windfall::tests {
namespace {

using namespace problem;

class Space {
public:
    explicit Space(double downward) : m_space(own(cpSpaceNew(), cpSpaceFree)) {
        cpSpaceSetGravity(m_space, cpv(0, -downward));
    }
    Space(const Space&) = delete;
    Space& operator=(const Space&) = delete;
    /// The space has to go before what is in it.
    ~Space() { m_owned.front().reset(); }

    /// Of 1 kg. A pair's elasticity is the product of the two.
    cpBody* ball(cpVect position, double elasticity = 0) {
        cpBody* body = cpSpaceAddBody(m_space, own(cpBodyNew(1, radius * radius / 2), cpBodyFree));
        cpBodySetPosition(body, position);
        addShape(cpCircleShapeNew(body, radius, cpvzero), elasticity);
        return body;
    }

    void addFloor() { addShape(cpSegmentShapeNew(ground(), cpv(-5, -1), cpv(5, -1), 1), 1); }
    void add(cpConstraint* link) { cpSpaceAddConstraint(m_space, own(link, cpConstraintFree)); }
    cpBody* ground() { return cpSpaceGetStaticBody(m_space); }

    void run(double seconds) {
        for (long step = 0; step < std::lround(seconds / peerStep); ++step) {
            cpSpaceStep(m_space, peerStep);
        }
    }

private:
    template <typename Thing>
    Thing* own(Thing* thing, void (*release)(Thing*)) {
        m_owned.emplace_back(thing, release);
        return thing;
    }

    void addShape(cpShape* shape, double elasticity) {
        cpShapeSetElasticity(cpSpaceAddShape(m_space, own(shape, cpShapeFree)), elasticity);
    }

    std::vector<std::shared_ptr<void>> m_owned;
    cpSpace* m_space;
};

double fallen() {
    Space space(gravity);
    const cpBody* stone = space.ball(cpvzero);
    space.run(fallTime);
    return -cpBodyGetPosition(stone).y;
}

double firstPeak() {
    Space space(gravity);
    space.addFloor();
    const cpBody* ball = space.ball(cpv(0, dropHeight + radius), restitution);
    for (const double wanted : {1, -1}) {
        while (wanted * cpBodyGetVelocity(ball).y <= 0) {
            space.run(peerStep);
        }
    }
    return cpBodyGetPosition(ball).y - radius;
}

double pendulumEnergy() {
    Space space(gravity);
    cpBody* bob = space.ball(cpv(armLength, 0));
    space.add(cpPinJointNew(space.ground(), bob, cpvzero, cpvzero));
    space.run(longTime);
    return cpvlengthsq(cpBodyGetVelocity(bob)) / 2 + gravity * (cpBodyGetPosition(bob).y + armLength);
}

double springEnergy() {
    Space space(0);
    cpBody* load = space.ball(cpv(2 + stretch, 0));
    space.add(cpDampedSpringNew(space.ground(), load, cpvzero, cpvzero, 2, stiffness, 0));
    space.run(longTime);
    const double extension = cpBodyGetPosition(load).x - 2;
    return (cpvlengthsq(cpBodyGetVelocity(load)) + stiffness * extension * extension) / 2;
}

double lastBallSpeed() {
    Space space(0);
    std::vector<cpBody*> balls(cradleBalls);
    for (int index = 0; index < cradleBalls; ++index) {
        balls[index] = space.ball(cpv(index == 0 ? -1 : 2 * radius * index, 0), 1);
    }
    cpBodySetVelocity(balls.front(), cpv(cradleSpeed, 0));
    space.run(2);
    return cpBodyGetVelocity(balls.back()).x;
}

} // namespace

Answers chipmunkAnswers() {
    return {fallen(), firstPeak(), pendulumEnergy(), springEnergy(), lastBallSpeed()};
}

} // namespace windfall::tests
