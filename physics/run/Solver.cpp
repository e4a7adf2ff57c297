#include "physics/run/Solver.h"

#include "physics/exact/ImpulseStep.h"
#include "physics/exact/Projection.h"
#include "physics/exact/Settle.h"
#include "physics/run/Failures.h"
#include "physics/run/Fit.h"
#include "physics/run/Handover.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// An episode is short. If the trouble comes straight back, the next is twice as long.
void beginEpisode(const Model& model, State& state) {
    constexpr double shortest = 1e-4; // s
    constexpr double longest = 0.5;   // s
    constexpr double soon = 0.02;     // s
    if (mayUseFastSolver(model)) {
        FastSolver::restart(model, state);
        return;
    }
    Episode& episode = state.episode;
    const bool isRelapse = state.now.time - episode.end <= 2 * episode.length + soon;
    episode.length = isRelapse ? std::min(2 * episode.length, longest) : shortest;
    episode.end = state.now.time + episode.length;
    episode.stepSize = std::min(episode.length / 10, longestImpulseStep);
    episode.active = true;
    state.approximate = true;
    state.pace.noteEpisode();
    beginImpulseSteps(model, state);
}

/// Impulse steps leave small overlaps, which the exact solver does not allow.
bool partAfterEpisode(const Model& model, State& state) {
    try {
        Instant fitted = state.now;
        fitPositions(model, fitted);
        state.now = std::move(fitted);
        return true;
    } catch (const Error&) {
        return false;
    }
}

/// Such a formula can switch back and forth without end, as -sign(cart.vx) does at rest.
bool switchesOnMotion(const Model& model, const Instant& instant) {
    std::vector<double> switches;
    for (const BoundFormula& formula : model.varyingFormulas) {
        if (formula.uses(BoundFormula::Input::Source::Body)) {
            formula.appendSwitches(instant, switches);
        }
    }
    return !switches.empty();
}

bool hasFriction(const Contacts& contacts) {
    return std::ranges::any_of(contacts.constraints,
                               [](const Constraint& each) { return each.kind == RowKind::Grip; });
}

/// Within a step, the fast solver takes a shorter one, so that the state is as sound as any other.
void advanceFast(const Model& model, State& state, const Step& step, double elapsed, double time) {
    if (elapsed == step.duration) {
        state = *step.outcome;
        return;
    }
    FastSolver solver;
    while (state.now.time < time) {
        state = solver.step(model, state, time);
    }
}

} // namespace

void Solver::restart(const Model& model, State& state) {
    state.approximate = state.approximate || model.world.integrator != Integrator::Exact;
    if (needsFastSolver(model) || (state.crowd && mayUseFastSolver(model))) {
        FastSolver::restart(model, state);
        return;
    }
    Episode& episode = state.episode;
    if (std::exchange(state.crowd, std::nullopt)) {
        // Like an episode that is over, the fast solver leaves small overlaps.
        episode.active = true;
    }
    if (episode.active && state.now.time < episode.end) {
        beginImpulseSteps(model, state);
        return;
    }
    const std::size_t bumpersBefore = state.contacts.bumpers.size();
    const bool isFitted = !std::exchange(episode.active, false) || partAfterEpisode(model, state);
    if (!isFitted || !settle(model, state)) {
        beginEpisode(model, state);
    } else if (state.contacts.bumpers.size() > bumpersBefore) {
        state.stepSize = 1e-6; // s; a long step could pass right through the bumper
    }
}

Step Solver::plan(const Model& model, State& state, double latest) {
    const Pace& pace = state.pace;
    // Friction can drive the forces of rigid bodies to infinity, and impulses are then the answer. For any
    // other runaway they would only be wrong.
    const auto impulsesHelp = [&] {
        return pace.chatters() || hasFriction(state.contacts) || switchesOnMotion(model, state.now);
    };
    if ((pace.tooStiff() && state.episode.active) || (pace.stalled() && !impulsesHelp())) {
        throw tooFastToFollow(state.now.time);
    }
    if (!state.episode.active && (pace.stalled() || pace.tooMuchWork() || pace.tooStiff())) {
        beginEpisode(model, state);
    }
    if (!state.crowd && !state.episode.active) {
        return m_exact.plan(model, state, latest);
    }
    Step step;
    step.outcome =
        std::make_shared<State>(state.crowd ? m_fast.step(model, state, latest)
                                            : impulseStep(model, state, std::min(latest, state.episode.end)));
    step.end = step.outcome->now.time;
    step.span = step.duration = step.end - state.now.time;
    step.endsInEvent = state.episode.active && step.end >= state.episode.end;
    return step;
}

void Solver::advance(const Model& model, State& state, const Step& step, double elapsed, double time) {
    if (state.crowd) {
        advanceFast(model, state, step, elapsed, time);
        return;
    }
    if (step.outcome && elapsed == step.duration) {
        state = *step.outcome;
        state.pace.noteProgress(elapsed);
        return;
    }
    const Instant start = state.now;
    for (int body = 1; body < std::ssize(model.bodies); ++body) {
        state.distances[body] += step.distance(model, start, body, elapsed);
    }
    step.sample(model, start, elapsed, state.now);
    state.now.time = state.now.since = time;
    state.heat += std::max(step.tally(Step::Heat, elapsed), 0.0);
    state.work += step.tally(Step::Work, elapsed);
    state.pace.noteProgress(elapsed);
    if (step.outcome) {
        return;
    }
    if (step.endsInEvent) {
        state.pace.noteEvent(state.contacts.constraints.size());
    }
    // A formula may just have made a driven body jump or jerk. What is off then is no drift.
    if (!step.endsInEvent || model.drivenBodies.empty() || model.world.integrator != Integrator::Exact) {
        projectPositions(model, state);
        projectVelocities(model, state);
    }
    state.approximate = state.approximate || !state.account.balances(ledgerOf(model, state));
}

} // namespace windfall::physics
