#include "physics/exact/Settle.h"

#include "physics/constraints/Gather.h"
#include "physics/constraints/Islands.h"
#include "physics/constraints/Speeds.h"
#include "physics/exact/Impacts.h"
#include "physics/exact/ModeChoice.h"
#include "physics/exact/Projection.h"

namespace windfall::physics {
namespace {

/// A simple integrator cannot show a hop that is over within one of its steps.
double closingSpeedOf(const World& world) {
    return closingSpeed +
           (world.integrator == Integrator::Exact ? 0 : 2 * std::abs(world.gravity) * world.step);
}

} // namespace

bool settle(const Model& model, State& state) {
    // Closing a contact that was slowly parting changes the velocities, which may call for other modes.
    constexpr int mostPasses = 12;
    Contacts previous = std::move(state.contacts);
    for (int pass = 0; pass < mostPasses; ++pass) {
        const double negligible = 100 * restSpeed(state.now);
        // If two contacts keep knocking each other open, they are left to part.
        const double closing = pass < mostPasses / 2 ? closingSpeedOf(model.world) : negligible;
        state.contacts = gatherContacts(model, state.now, previous);
        if (!resolveImpacts(model, state) || !chooseModes(model, state, previous, closing)) {
            return false;
        }
        projectPositions(model, state);
        state.contacts.dropOpen();
        if (projectVelocities(model, state) <= negligible) {
            std::vector<Row> rows;
            computeRows(model, state.now, state.contacts.constraints,
                        bumpersOf(model, state.now, state.contacts), rows);
            state.contacts.islands = islandsOf(model, rows);
            return true;
        }
        previous = state.contacts;
    }
    return false;
}

} // namespace windfall::physics
