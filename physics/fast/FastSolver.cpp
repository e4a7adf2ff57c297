#include "physics/fast/FastSolver.h"

#include "physics/constraints/Speeds.h"
#include "physics/fast/Bounces.h"
#include "physics/fast/Cadence.h"
#include "physics/fast/ContactSolver.h"
#include "physics/fast/Rigging.h"
#include "physics/fast/WallGuard.h"
#include "physics/run/Failures.h"
#include "physics/soft/SoftSolver.h"

namespace windfall::physics {
namespace {

/// Contacts and links are springs that swing once in this many substeps. With 4, a tall stack would rock.
constexpr double substepsInSwing = 6;

/// The geometric mean of the free bodies' masses.
double typicalMassOf(const Model& model) {
    double logarithms = 0;
    for (const int body : model.freeBodies) {
        logarithms += std::log(model.bodies[body].mass) / static_cast<double>(model.freeBodies.size());
    }
    return std::exp2(std::round(logarithms / std::numbers::ln2));
}

void bookHeat(double heat, State& state) {
    const double net = heat - state.crowd->heatOwed;
    state.heat += std::max(net, 0.0);
    state.crowd->heatOwed = std::max(-net, 0.0);
}

double softEnergyOf(const Model& model, const State& state) {
    return state.soft.kinetic() + state.soft.potential(model.world.gravity);
}

} // namespace

struct FastSolver::Memory {
    std::vector<double> leeways;
    Movers movers;
    ContactSolver contacts;
    Bounces bounces;
    SoftSolver soft;

    double drivenWork = 0;     ///< J in this step, by belts and driven bodies
    double constraintWork = 0; ///< J in this step, on the free bodies

    std::vector<ContactPoint> findContacts(const Model& model, State& state, double step) {
        Crowd& crowd = *state.crowd;
        leeways.resize(model.bodies.size());
        for (std::size_t body = 0; body < leeways.size(); ++body) {
            leeways[body] = leewayOf(crowd.colliders->bodies[body], state.now.bodies[body], step);
        }
        crowd.neighbours = neighboursFor(model, *crowd.colliders, state.now, leeways, step, crowd.neighbours);
        return findContactPoints(model, state, leeways, step);
    }

    /// Reflecting a velocity halfway through the kick keeps a bouncing ball's energy.
    void kick(const World& world) {
        if (bounces.empty()) {
            movers.kick(1);
            return;
        }
        movers.kick(0.5F);
        const double leastSpeed = std::max(leastBounceSpeed, 2 * std::abs(world.gravity) * movers.substep);
        drivenWork += bounces.resolve(leastSpeed, movers);
        movers.kick(0.5F);
    }

    void constrain(bool isFirst, const Softness& ofContacts, const Softness& ofLinks, Rigging& rigging) {
        movers.beginConstraints();
        if (isFirst) {
            contacts.applyFirstGuess(movers);
        } else {
            movers.repeatConstraints();
        }
        rigging.applyFirstGuess(movers);
        rigging.push(ofLinks, movers);
        contacts.push(ofContacts, movers);
        movers.drift();
        rigging.relax(movers);
        contacts.relax(movers);
        movers.endConstraints();
        rigging.book(movers);
        drivenWork += contacts.drivenWork(movers);
    }
};

FastSolver::FastSolver() = default;

FastSolver::~FastSolver() = default;

void FastSolver::restart(const Model& model, State& state) {
    const bool isNew = !state.crowd || !state.crowd->contacts;
    if (isNew) {
        state.crowd = Crowd{};
        state.crowd->massUnit = typicalMassOf(model);
        state.contacts = {.trackPlaces = std::move(state.contacts.trackPlaces)};
    }
    state.approximate = true;
    state.episode = {};
    state.pace = {};
    if (!state.crowd->colliders) {
        state.crowd->colliders = std::make_shared<const Colliders>(model);
        state.crowd->neighbours.reset();
    }
    if (isNew) {
        // A trial step gives forces to show, and to start from.
        State trial = FastSolver().step(model, state, infinity);
        state.crowd->contacts = trial.crowd->contacts;
        state.contacts = std::move(trial.contacts);
    }
}

State FastSolver::step(const Model& model, const State& state, double latest) {
    constexpr double tooRough = 0.1;
    constexpr int finest = 4096;
    constexpr double patience = 0.25; // s
    if (!m_memory) {
        m_memory = std::make_unique<Memory>();
    }
    for (int refinement = state.crowd->refinement; refinement <= finest; refinement *= 2) {
        State next = state;
        Crowd& crowd = *next.crowd;
        crowd.refinement = refinement;
        const double roughness = take(model, state, latest, next);
        if (roughness > tooRough) {
            continue;
        }
        // A spring's roughness goes with the square of the substep.
        crowd.calmFor = roughness < tooRough / 8 ? crowd.calmFor + (next.now.time - state.now.time) : 0;
        if (crowd.calmFor > patience / refinement && refinement > 1) {
            crowd.refinement /= 2;
            crowd.calmFor = 0;
        }
        return next;
    }
    throw tooFastToFollow(state.now.time);
}

double FastSolver::take(const Model& model, const State& start, double latest, State& state) {
    constexpr double noTime = 1e-9; // s
    const Cadence cadence(model, state);
    const double begin = start.now.time;
    // A step that would leave a mere sliver takes that in as well.
    const double end = latest < begin + cadence.step + noTime ? latest : begin + cadence.step;
    const double step = end - begin;
    if (step < noTime) {
        state.now.time = state.now.since = std::max(end, std::nextafter(begin, infinity));
        return 0;
    }
    const int substeps = std::max(1, static_cast<int>(std::ceil(step / cadence.substep() - 1e-3)));
    const double substep = step / substeps;
    const double hertz = 1 / (substepsInSwing * cadence.substep());
    const Softness ofContacts(hertz, 10, substep);
    const Softness ofLinks(hertz, 2, substep);

    Memory& memory = *m_memory;
    Movers& movers = memory.movers;
    auto contacts = std::make_shared<ContactPoints>(ContactPoints{memory.findContacts(model, state, step)});
    Rigging rigging(model, state, step);
    movers.load(model, state, substep);
    memory.contacts.load(contacts->points, movers);
    memory.bounces.load(contacts->points);
    memory.drivenWork = memory.constraintWork = 0;
    const bool hasSoft = !model.softBodies.empty();
    if (hasSoft) {
        memory.soft.begin(model, start, step, substep, cadence.substep());
    }

    for (int index = 0; index < substeps; ++index) {
        if (!rigging.empty()) {
            rigging.look(begin + (index + 0.5) * substep, movers);
        }
        movers.beginSubstep();
        memory.kick(model.world);
        memory.constrain(index == 0, ofContacts, ofLinks, rigging);
        if (hasSoft) {
            memory.soft.takeSubstep(movers, index + 1 == substeps);
        }
        memory.constraintWork += movers.constraintWork();
    }
    if (!(rigging.roughness < 1)) {
        return infinity;
    }

    memory.contacts.store(contacts->points, movers);
    state.crowd->contacts = std::move(contacts);
    rigging.store(movers);
    state.now.time = end;
    movers.store(model, state);
    state.now.since = end;
    keepOutOfWalls(model, *state.crowd->colliders, *state.crowd->neighbours, start.now, state.now);

    // What came in through constraints and did not end up as motion is heat.
    const double broughtIn = memory.drivenWork + rigging.rowWork + (hasSoft ? memory.soft.end(state) : 0);
    const double softGain = softEnergyOf(model, state) - softEnergyOf(model, start);
    state.work += broughtIn + rigging.lawWork;
    bookHeat(rigging.lawHeat + broughtIn - memory.constraintWork - softGain, state);
    return rigging.roughness;
}

} // namespace windfall::physics
