#include "physics/model/Model.h"

#include <algorithm>

namespace windfall::physics {
namespace {

Jet follow(const std::optional<BoundFormula>& formula, double time, double otherwise) {
    return formula ? formula->differentiate(time) : Jet{otherwise};
}

void driveBody(const Drive& drive, double time, Motion& motion) {
    const Jet x = follow(drive.x, time, motion.position.x);
    const Jet y = follow(drive.y, time, motion.position.y);
    const Jet angle =
        drive.angle ? drive.angle->differentiate(time) * Jet{radiansPerDegree} : Jet{motion.angle};
    motion.position = {x.value, y.value};
    motion.velocity = {x.rate, y.rate};
    motion.acceleration = {x.acceleration, y.acceleration};
    motion.angle = angle.value;
    motion.omega = angle.rate;
    motion.alpha = angle.acceleration;
}

} // namespace

Surface Model::surface(int a, int b) const {
    const auto stated = surfaces.find(BodyPair::sorted(a, b));
    Surface result = stated != surfaces.end() ? stated->second : mix(bodies[a].material, bodies[b].material);
    if (bodies[a].layer != 0 && bodies[b].layer != 0 && bodies[a].layer != bodies[b].layer) {
        result.collides = false;
    }
    return result;
}

double Model::nextDue(double time) const {
    const auto next = std::ranges::upper_bound(timetable, time);
    return next == timetable.end() ? infinity : *next;
}

void Model::complete(Instant& instant) const {
    for (const int index : drivenBodies) {
        driveBody(*bodies[index].drive, instant.time, instant.bodies[index]);
    }
    for (Motion& motion : instant.bodies) {
        motion.turn = motion.angle == 0 ? Vec2{1, 0} : heading(motion.angle);
    }
}

} // namespace windfall::physics
