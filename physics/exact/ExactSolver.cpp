#include "physics/exact/ExactSolver.h"

#include "physics/exact/Integrators.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// A guard that its values at the nodes do not clear.
struct Suspect {
    const Guard* guard;
    CrossingSearch::Nodes values;
    double likelyAt; ///< in nodes from the start
};

double firstDropAmong(const CrossingSearch::Nodes& values) {
    for (std::size_t node = 0; node + 1 < values.size(); ++node) {
        if (values[node] >= 0 && values[node + 1] < 0) {
            return static_cast<double>(node) + values[node] / (values[node] - values[node + 1]);
        }
    }
    return infinity;
}

} // namespace

Step ExactSolver::plan(const Model& model, State& state, double latest) {
    const bool isAdaptive = model.world.integrator == Integrator::Exact;
    Step step = isAdaptive ? adaptiveStep(model, state, latest, m_dynamics)
                           : simpleStep(model, state, latest, m_dynamics);
    std::optional<Event> event = firstEvent(model, state, step);
    // The stages and nodes of a step that runs on past a corner in a formula may all miss the piece before
    // it.
    constexpr int mostRetakes = 5;
    for (int retake = 0; retake < mostRetakes && isAdaptive && event && event->inFormula; ++retake) {
        const double corner = state.now.time + event->elapsed;
        if (corner == state.now.time || event->elapsed > step.span * (1 - 1e-6)) {
            break;
        }
        step = adaptiveStep(model, state, corner, m_dynamics);
        event = firstEvent(model, state, step);
    }
    if (event) {
        step.endsInEvent = true;
        step.end =
            event->elapsed == step.duration ? step.end : std::min(state.now.time + event->elapsed, step.end);
        step.duration = event->elapsed;
        // Events come in crowds, and the part of a step that lies beyond one is wasted.
        state.stepSize = std::min(state.stepSize, std::max(8 * step.duration, 4e-3));
    }
    return step;
}

std::optional<ExactSolver::Event> ExactSolver::firstEvent(const Model& model, const State& state,
                                                          const Step& step) {
    const CrossingSearch::Nodes times = CrossingSearch::nodesOf(0, step.duration);
    for (std::size_t node = 0; node < m_nodes.size(); ++node) {
        m_nodes[node].attach(model, state, step);
        m_nodes[node].at(times[node]);
    }
    m_guards.clear();
    if (!addForceGuards(model, state, m_nodes.front(), m_guards)) {
        return Event{};
    }
    addContactGuards(model, state, m_nodes, m_guards);

    std::vector<Suspect> suspects;
    for (const Guard& guard : m_guards) {
        CrossingSearch::Nodes values{};
        std::ranges::transform(m_nodes, values.begin(), std::cref(guard.value));
        if (!CrossingSearch::isClear(values)) {
            suspects.push_back({&guard, values, firstDropAmong(values)});
        }
    }
    // Finding the earliest first spares most of the search for the others.
    std::ranges::sort(suspects, {}, &Suspect::likelyAt);

    m_probe.attach(model, state, step);
    std::optional<Event> first;
    for (const Suspect& suspect : suspects) {
        const Guard& guard = *suspect.guard;
        const CrossingSearch search{
            [&](double elapsed) { return guard.value(m_probe.at(elapsed)); },
            [&](double elapsed) { return !guard.counts || guard.counts(m_probe.at(elapsed)); },
            guard.precision};
        if (const std::optional<double> found =
                search.find(0, step.duration, suspect.values, first ? first->elapsed : step.duration)) {
            first = {*found, guard.watchesFormula};
        }
    }
    return first;
}

} // namespace windfall::physics
