#include "physics/run/State.h"

#include "physics/fast/ContactPoints.h"

namespace windfall::physics {

double kineticEnergy(const Body& body, const BodyState& state) {
    return 0.5 * (body.mass * dot(state.velocity, state.velocity) + body.inertia * state.omega * state.omega);
}

double kineticEnergy(const Model& model, const Instant& instant) {
    double energy = 0;
    for (const int body : model.freeBodies) {
        energy += kineticEnergy(model.bodies[body], instant.bodies[body]);
    }
    return energy;
}

double potentialEnergy(const Model& model, const Instant& instant, const Contacts& contacts) {
    double energy = 0;
    for (const auto& law : model.laws) {
        energy += law->potential(model, instant);
    }
    for (const auto& link : model.links) {
        energy += link->potential(model, instant);
    }
    for (const Bumper& bumper : bumpersOf(model, instant, contacts)) {
        energy += bumper.potential;
    }
    return energy;
}

Ledger ledgerOf(const Model& model, const State& state) {
    return {kineticEnergy(model, state.now) + state.soft.kinetic(),
            potentialEnergy(model, state.now, state.contacts) + state.soft.potential(model.world.gravity),
            state.heat, state.work};
}

double mechanicalEnergy(const Model& model, const State& state) {
    const Ledger ledger = ledgerOf(model, state);
    return ledger.kinetic + ledger.potential;
}

std::size_t bytesOf(const State& state) {
    std::size_t bytes = sizeof(State) + state.now.bodies.size() * (sizeof(Motion) + sizeof(Box)) +
                        state.contacts.constraints.size() * sizeof(Constraint);
    if (state.crowd && state.crowd->contacts) {
        bytes += state.crowd->contacts->points.capacity() * (sizeof(ContactPoint) + sizeof(NearPair));
    }
    for (const auto& body : state.soft.bodies) {
        bytes += body->positions.size() * 3 * sizeof(Vec2);
    }
    return bytes;
}

} // namespace windfall::physics
