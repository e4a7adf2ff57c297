#include "physics/constraints/Forces.h"

namespace windfall::physics {
namespace {

/// Forces that balance leave rounding error. Calling that 0 keeps a body at rest exactly at rest.
void dropRoundingError(NetLoad& net, double reach) {
    constexpr double relative = 1e-12;
    const auto drop = [](double& value, double least) { value = std::abs(value) < least ? 0 : value; };
    drop(net.force.x, relative * net.forceSizes);
    drop(net.force.y, relative * net.forceSizes);
    drop(net.torque, relative * (net.torqueSizes + net.forceSizes * reach));
}

} // namespace

void Forces::applyLaws(const Model& model, const Instant& instant, const Contacts& contacts,
                       const Hand& hand) {
    loads.reset(model.bodies.size());
    for (const auto& law : model.laws) {
        law->apply(model, instant, loads);
    }
    for (const auto& link : model.links) {
        link->apply(model, instant, loads);
    }
    hand.apply(model, instant, loads);
    bumpers = bumpersOf(model, instant, contacts);
    for (const Bumper& bumper : bumpers) {
        bumper.apply(model, instant, loads);
    }
    // Whatever drives a body works against the forces on it.
    for (const int body : model.drivenBodies) {
        const Motion& motion = instant.bodies[body];
        loads.workRate -= dot(loads.net[body].force, motion.velocity) + loads.net[body].torque * motion.omega;
        for (const double value : {motion.acceleration.x, motion.acceleration.y, motion.alpha}) {
            loads.blend(value);
        }
    }
    computeRows(model, instant, contacts.constraints, bumpers, rows);
    rowForces.assign(rows.size(), 0);
}

void Forces::applyRows(const Model& model, const Instant& instant, const Contacts& contacts) {
    for (std::size_t index = 0; index < rows.size(); ++index) {
        const Constraint& constraint = contacts.constraints[index];
        addLoads(model, instant, constraint, rows[index], rowForces[index], loads);
        loads.workRate -= rowForces[index] * drivenRate(model, instant, rows[index]);
        if (constraint.isMotor) {
            loads.workRate += rowForces[index] * rows[index].rate(instant);
        } else if (constraint.sliding) {
            loads.heatRate -= rowForces[index] * rows[index].rate(instant);
        }
    }
    for (const int body : model.freeBodies) {
        dropRoundingError(loads.net[body], model.bodies[body].shape.reach);
    }
}

Acceleration Forces::accelerationOf(const Model& model, int body) const {
    return {model.bodies[body].inverseMass * loads.net[body].force,
            model.bodies[body].inverseInertia * loads.net[body].torque};
}

void Forces::computeRowAccelerations(const Model& model, std::vector<double>& accelerations) const {
    accelerations.clear();
    for (const Row& row : rows) {
        double total = row.bias;
        for (const RowEnd* end : {&row.a, &row.b}) {
            const Acceleration acceleration = accelerationOf(model, end->body);
            total += dot(end->linear, acceleration.linear) + end->angular * acceleration.angular;
        }
        accelerations.push_back(total);
    }
}

} // namespace windfall::physics
