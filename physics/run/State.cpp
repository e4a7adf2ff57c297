#include "physics/run/State.h"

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
    return {kineticEnergy(model, state.now), potentialEnergy(model, state.now, state.contacts), state.heat,
            state.work};
}

double mechanicalEnergy(const Model& model, const State& state) {
    return kineticEnergy(model, state.now) + potentialEnergy(model, state.now, state.contacts);
}

} // namespace windfall::physics
