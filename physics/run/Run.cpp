#include "physics/run/Run.h"
#include "physics/soft/Gestures.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// A time this near an event, relatively, is the event's own instant, and shows the state after it.
constexpr double sameInstant = 1e-11;

/// Applies the changes, and then the impulses, that the scene has for the state's time.
void applyTimetable(std::shared_ptr<const Setup>& setup, State& state) {
    const auto [first, last] = setup->model.changes.equal_range(state.now.time);
    if (first != last) {
        Scene scene = setup->scene;
        std::vector<std::string> names;
        for (auto due = first; due != last; ++due) {
            const Change& change = due->second;
            scene.set(change.name, change.value);
            names.push_back(change.name);
        }
        const auto changed = std::make_shared<const Setup>(std::move(scene), &setup->model);
        carryOver(*setup, *changed, names, state);
        setup = changed;
    }
    applyImpulsesDue(setup->model, state);
}

} // namespace

Run::Run(const Scene& scene) {
    auto setup = std::make_shared<const Setup>(scene);
    State state = startingState(setup->model);
    applyTimetable(setup, state);
    resume(std::move(setup), std::move(state));
}

const Observation& Run::observe() const {
    if (!m_isObserved) {
        m_observation.look(m_setup->model, m_state, m_step ? &*m_step : nullptr, elapsedAt(m_time), m_time);
        m_isObserved = true;
    }
    return m_observation;
}

double Run::evaluate(const Expression& expression) const {
    return expression.formula.evaluate(valuesOf(expression));
}

bool Run::advance(double time, const Expression* condition, const std::function<void()>& onJump) {
    const auto holds = [&] { return condition != nullptr && evaluate(*condition) != 0; };
    while (m_time < time) {
        if (!m_step) {
            m_step = m_solver.plan(m_setup->model, m_state, m_setup->model.nextDue(m_state.now.time));
            m_isObserved = false;
        }
        const double end = m_step->end;
        const bool jumps = m_step->endsInEvent || end == m_setup->model.nextDue(m_state.now.time);
        // What a condition does within the event's own instant is judged by the state after it.
        const double lastBefore = jumps ? end * (1 - sameInstant) : end;
        if (condition != nullptr && stopWhereTrue(*condition, std::min(time, lastBefore))) {
            return true;
        }
        moveTo(std::max(m_time, std::min(time, lastBefore)));
        if (time < lastBefore) {
            return false;
        }
        const bool heldBefore = holds();
        finishStep(onJump);
        moveTo(std::min(end, time));
        if (!heldBefore && holds()) {
            return true;
        }
    }
    return false;
}

void Run::set(std::string_view name, double value) {
    Scene scene = m_setup->scene;
    scene.set(name, value);
    auto changed = std::make_shared<const Setup>(std::move(scene), &m_setup->model);
    State state = presentState();
    carryOver(*m_setup, *changed, {std::string(name)}, state);
    resume(std::move(changed), std::move(state));
}

void Run::setHand(const Hand& hand) {
    State state = presentState();
    state.hand = hand;
    resume(m_setup, std::move(state));
}

void Run::place(int body, Vec2 position, Vec2 velocity) {
    State state = presentState();
    const double energy = mechanicalEnergy(m_setup->model, state);
    state.now.bodies[body].position = position;
    state.now.bodies[body].velocity = velocity;
    std::erase_if(state.contacts.trackPlaces,
                  [&](const TrackPlace& on) { return on.pair.a == body || on.pair.b == body; });
    refit(m_setup->model, state, energy);
    resume(m_setup, std::move(state));
}

void Run::handle(const Gesture& gesture) {
    if (m_setup->model.softBodies.empty()) {
        return;
    }
    State state = presentState();
    const double energy = mechanicalEnergy(m_setup->model, state);
    applyGesture(m_setup->model, gesture, state.soft);
    refit(m_setup->model, state, energy);
    resume(m_setup, std::move(state));
}

void Run::moveTo(double time) {
    m_time = time;
    m_isObserved = false;
}

double Run::elapsedAt(double time) const {
    if (!m_step) {
        return 0;
    }
    return time >= m_step->end ? m_step->duration
                               : std::clamp(time - m_state.now.time, 0.0, m_step->duration);
}

std::vector<double> Run::valuesOf(const Expression& expression) const {
    std::vector<double> values;
    values.reserve(expression.variables.size());
    for (const Quantity& variable : expression.variables) {
        values.push_back(variable.read(observe()));
    }
    return values;
}

bool Run::stopWhereTrue(const Expression& condition, double latest) {
    const double from = m_time;
    if (latest <= from) {
        return false;
    }
    const auto untilTrue = [&](double time) {
        moveTo(time);
        const std::vector<double> values = valuesOf(condition);
        const double margin = condition.formula.margin(values);
        // On the border, "<=" holds and "<" does not.
        return margin == 0 && condition.formula.evaluate(values) != 0 ? -std::numeric_limits<double>::min()
                                                                      : -margin;
    };
    const CrossingSearch search{.function = untilTrue, .hasCorners = true};
    const std::optional<double> found = search.find(from, latest);
    moveTo(found.value_or(from));
    return found.has_value();
}

void Run::finishStep(const std::function<void()>& onJump) {
    const Model& model = m_setup->model;
    const double end = m_step->end;
    const bool isDue = end == model.nextDue(m_state.now.time);
    if (!isDue && !m_step->endsInEvent) {
        Solver::advance(model, m_state, *m_step, m_step->duration, end);
        m_step.reset();
        return;
    }
    moveTo(end);
    if (onJump) {
        // The step ends just past its event, where a force's formula has already switched.
        constexpr double hair = 1e-13; // relative; more than the error of the root
        const double before = m_step->endsInEvent ? std::max(end * (1 - hair), m_state.now.time) : end;
        m_observation.look(model, m_state, &*m_step, elapsedAt(before), before);
        m_isObserved = true;
        onJump();
        m_isObserved = false;
    }
    State state = presentState();
    std::shared_ptr<const Setup> setup = m_setup;
    if (!model.drivenBodies.empty() && !state.episode.active) {
        // A formula may have made its body jump.
        refit(model, state, mechanicalEnergy(model, state));
    }
    if (isDue) {
        applyTimetable(setup, state);
    }
    resume(std::move(setup), std::move(state));
    if (onJump) {
        onJump();
    }
}

State Run::presentState() const {
    State state = m_state;
    if (m_step) {
        Solver::advance(m_setup->model, state, *m_step, elapsedAt(m_time),
                        std::max(m_time, m_state.now.time));
    }
    return state;
}

void Run::resume(std::shared_ptr<const Setup> setup, State state) {
    Solver::restart(setup->model, state);
    m_setup = std::move(setup);
    m_state = std::move(state);
    m_step.reset();
    m_isObserved = false;
}

} // namespace windfall::physics
