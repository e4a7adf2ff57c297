#include "physics/exact/Equations.h"
#include "physics/exact/Integrators.h"
#include "physics/model/Error.h"

#include <boost/numeric/odeint/stepper/runge_kutta_dopri5.hpp>

#include <algorithm>

namespace windfall::physics {
namespace {

/// For each step: absolute in SI units, and relative to a variable's change.
constexpr double tolerance = 2e-11;
constexpr double longestStep = 1e9; // s

/// Whether turning moves anything that a guard watches.
bool sweeps(const Model& model, int body) {
    const auto isOffCentre = [&](const Anchor& anchor) {
        return anchor.body == body && anchor.offset != Vec2{};
    };
    return model.bodies[body].shape.form != Shape::Form::Circle ||
           std::ranges::any_of(
               model.links, [&](const auto& link) { return isOffCentre(link->a) || isOffCentre(link->b); });
}

/// The guards assume that a corner's path within a step is a gentle curve.
double stepForTurning(const Model& model, const Instant& now, const Variables& rates) {
    constexpr double mostTurn = 0.5; // rad
    const auto hasSize = [](const Body& body) { return body.shape.form != Shape::Form::Point; };
    if (model.links.empty() && std::ranges::count_if(model.bodies, hasSize) < 2) {
        return infinity;
    }
    double longest = infinity;
    const auto limitFor = [&](int body, double alpha) {
        if (sweeps(model, body)) {
            longest = std::min({longest, mostTurn / std::abs(now.bodies[body].omega),
                                std::sqrt(mostTurn / std::abs(alpha))});
        }
    };
    for (std::size_t place = 0; place < model.freeBodies.size(); ++place) {
        limitFor(model.freeBodies[place], rates[place * Step::PerBody + Step::Omega]);
    }
    for (const int body : model.drivenBodies) {
        limitFor(body, now.bodies[body].alpha);
    }
    return longest;
}

/// A formula may hold a smooth pulse that nothing before it gives away.
double stepForFormulas(const Model& model, double time) {
    return model.varyingFormulas.empty() ? longestStep : std::max(0.05, time / 200);
}

class Attempt {
public:
    Attempt(const Model& model, const State& state, Dynamics& dynamics)
        : m_model(model), m_state(state), m_equations(model, state, dynamics), m_zero(m_equations.size()),
          m_changes(m_zero), m_endRates(m_zero), m_errors(m_zero) {
        m_equations(m_zero, m_startRates, 0);
    }

    [[nodiscard]] const Variables& startRates() const { return m_startRates; }

    /// Returns the error as a multiple of what is allowed. It is infinite if a number is not finite.
    double take(double span) {
        m_stepper.do_step(std::ref(m_equations), m_zero, m_startRates, 0.0, m_changes, m_endRates, span,
                          m_errors);
        double mass = 0;
        double worst = 0;
        const auto check = [&](std::size_t variable, double size) {
            const double ratio =
                std::abs(m_errors[variable]) / (tolerance * (size + std::abs(m_changes[variable])));
            worst = std::isfinite(ratio) ? std::max(worst, ratio) : infinity;
        };
        std::size_t variable = 0;
        for (const int body : m_model.freeBodies) {
            // Far from the origin, rounding error is a floor under the error of every coordinate.
            const BodyState& start = m_state.now.bodies[body];
            const double size = 1 + 1e-4 * (length(start.position) + length(start.velocity));
            for (int own = 0; own < Step::PerBody; ++own) {
                check(variable++, own == Step::X || own == Step::Y ? size : 1);
            }
            mass += m_model.bodies[body].mass;
        }
        while (variable < m_errors.size()) {
            check(variable++, 10 * (mass > 0 ? mass : 1));
        }
        return worst;
    }

    /// The stepper's dense output is Hermite's cubic plus s²(s − 1)²(a + b·s). Two more points give a and b.
    std::vector<Step::Curve> curves(double span) {
        Variables early(m_zero.size());
        Variables late(m_zero.size());
        m_stepper.calc_state(span / 4, early, m_zero, m_startRates, 0.0, m_changes, m_endRates, span);
        m_stepper.calc_state(span * 3 / 4, late, m_zero, m_startRates, 0.0, m_changes, m_endRates, span);
        std::vector<Step::Curve> all;
        all.reserve(m_zero.size());
        for (std::size_t variable = 0; variable < m_zero.size(); ++variable) {
            const double first = span * m_startRates[variable];
            const double last = span * m_endRates[variable];
            const double square = 3 * m_changes[variable] - 2 * first - last;
            const double cube = first + last - 2 * m_changes[variable];
            const auto beyondCubic = [&](double value, double s) {
                return (value - s * (first + s * (square + s * cube))) / (s * s * (s - 1) * (s - 1));
            };
            const double b = 2 * (beyondCubic(late[variable], 0.75) - beyondCubic(early[variable], 0.25));
            const double a = beyondCubic(early[variable], 0.25) - b / 4;
            // Below this, a term is the rounding error of this very fit.
            const double noise = 2000 * epsilon * (std::abs(first) + std::abs(last));
            if (std::abs(a) + std::abs(b) + std::abs(cube) <= noise) {
                all.push_back({first, (last - first) / 2, 0, 0, 0});
            } else {
                all.push_back({first, square + a, cube - 2 * a + b, a - 2 * b, b});
            }
        }
        return all;
    }

private:
    const Model& m_model;
    const State& m_state;
    Equations m_equations;
    Variables m_zero;
    Variables m_startRates;
    Variables m_changes;
    Variables m_endRates;
    Variables m_errors;
    boost::numeric::odeint::runge_kutta_dopri5<Variables> m_stepper;
};

} // namespace

Step adaptiveStep(const Model& model, State& state, double latest, Dynamics& dynamics) {
    const double start = state.now.time;
    const double shortest = std::max(8 * epsilon * start, 1e-18);
    Attempt attempt(model, state, dynamics);
    double size = std::min({state.stepSize, stepForTurning(model, state.now, attempt.startRates()),
                            stepForFormulas(model, start)});
    while (true) {
        Step step;
        step.end = std::min(start + std::max(size, shortest), latest);
        step.span = step.duration = step.end - start;
        const bool isShortest = size <= shortest;
        state.pace.noteTry(state.contacts.constraints.size());

        double error = infinity;
        try {
            error = attempt.take(step.span);
        } catch (const Error&) {
            // A formula may fail only beyond an event, so shorter steps are tried first.
            if (isShortest) {
                throw;
            }
        }
        const double wanted = step.span * std::clamp(0.9 * std::pow(error, -0.2), 0.1, 5.0);
        if (error <= 1 || (isShortest && std::isfinite(error))) {
            state.stepSize = std::min(step.end == latest ? std::max(wanted, size) : wanted, longestStep);
            step.curves = attempt.curves(step.span);
            return step;
        }
        if (isShortest) {
            throw Error({}, {TRANSLATABLE("physics", "The motion has no finite value at t = %1 s."),
                             {toShortText(start)}});
        }
        size = wanted;
    }
}

} // namespace windfall::physics
