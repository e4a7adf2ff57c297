#pragma once

#include "physics/run/Expression.h"
#include "physics/run/Gesture.h"
#include "physics/run/Observation.h"
#include "physics/run/Setup.h"
#include "physics/run/Solver.h"

namespace windfall::physics {

/// The inside of a Simulation: a state, the step that starts there, and the present time within that step.
class Run {
public:
    explicit Run(const Scene& scene);
    Run(const Run& other)
        : m_setup(other.m_setup), m_state(other.m_state), m_step(other.m_step), m_time(other.m_time) {}
    Run& operator=(const Run&) = delete;

    [[nodiscard]] const Setup& setup() const { return *m_setup; }
    [[nodiscard]] double time() const { return m_time; }

    [[nodiscard]] const Observation& observe() const;
    [[nodiscard]] double evaluate(const Expression& expression) const;

    /// Returns whether it stopped because the condition, if there is one, came true.
    bool advance(double time, const Expression* condition, const std::function<void()>& onJump);

    // Each changes nothing if it throws.
    void set(std::string_view name, double value);
    void setHand(const Hand& hand);
    void place(int body, Vec2 position, Vec2 velocity);
    void handle(const Gesture& gesture);

    /// At the start of the present step.
    [[nodiscard]] const State& state() const { return m_state; }

private:
    void moveTo(double time);
    [[nodiscard]] double elapsedAt(double time) const;
    [[nodiscard]] std::vector<double> valuesOf(const Expression& expression) const;
    bool stopWhereTrue(const Expression& condition, double latest);
    void finishStep(const std::function<void()>& onJump);
    /// The state at the present time, to be changed and then resumed from.
    [[nodiscard]] State presentState() const;
    void resume(std::shared_ptr<const Setup> setup, State state);

    std::shared_ptr<const Setup> m_setup;
    State m_state;
    std::optional<Step> m_step; ///< planned only when time has to pass
    double m_time = 0;

    Solver m_solver;
    mutable Observation m_observation;
    mutable bool m_isObserved = false;
};

} // namespace windfall::physics
