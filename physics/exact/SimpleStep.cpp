#include "physics/exact/Equations.h"
#include "physics/exact/Integrators.h"
#include "physics/model/Error.h"

#include <boost/numeric/odeint/stepper/runge_kutta4.hpp>

#include <algorithm>

namespace windfall::physics {
namespace {

/// Calls visit(position, velocity) with the indices of each coordinate and of its rate.
template <typename Visitor>
void forEachCoordinate(const Variables& variables, Visitor visit) {
    for (std::size_t first = 0; first + Step::TallyCount < variables.size(); first += Step::PerBody) {
        visit(first + Step::X, first + Step::Vx);
        visit(first + Step::Y, first + Step::Vy);
        visit(first + Step::Angle, first + Step::Omega);
    }
}

Variables changesOver(double span, Integrator integrator, Equations& equations) {
    Variables changes(equations.size());
    if (integrator == Integrator::RungeKutta) {
        boost::numeric::odeint::runge_kutta4<Variables>().do_step(std::ref(equations), changes, 0.0, span);
        return changes;
    }
    Variables rates;
    equations(changes, rates, 0);
    std::ranges::transform(rates, changes.begin(), [&](double rate) { return span * rate; });
    if (integrator == Integrator::Euler) {
        return changes;
    }
    // Semi-implicit Euler moves at the new velocity, and Verlet at the one halfway to it.
    const double share = integrator == Integrator::Verlet ? 0.5 : 1;
    forEachCoordinate(changes, [&](std::size_t position, std::size_t velocity) {
        changes[position] += share * span * changes[velocity];
    });
    if (integrator == Integrator::Verlet) {
        Variables endRates;
        equations(changes, endRates, span);
        const auto average = [&](std::size_t variable) {
            changes[variable] = span * (rates[variable] + endRates[variable]) / 2;
        };
        forEachCoordinate(changes, [&](std::size_t, std::size_t velocity) { average(velocity); });
        average(changes.size() - Step::TallyCount + Step::Heat);
        average(changes.size() - Step::TallyCount + Step::Work);
    }
    return changes;
}

} // namespace

Step simpleStep(const Model& model, const State& state, double latest, Dynamics& dynamics) {
    const double start = state.now.time;
    const double size = model.world.step;
    Step step;
    // After an event, a shorter step returns to the multiples of the size.
    step.end = std::min((std::floor(start / size + 1e-6) + 1) * size, latest);
    step.span = step.duration = step.end - start;

    // Semi-implicit Euler moves along a chord, which turns half as far as the path does. Projection does the
    // rest.
    dynamics.bendingShare = model.world.integrator == Integrator::SemiImplicitEuler ? 0.5 : 1;
    Equations equations(model, state, dynamics);
    for (const double change : changesOver(step.span, model.world.integrator, equations)) {
        if (!(std::abs(change) < 1e100)) {
            throw Error(
                "world.step",
                {TRANSLATABLE("physics",
                              "With steps this long, the numbers have grown without limit by t = %1 s."),
                 {toShortText(start)}});
        }
        step.curves.push_back({change, 0, 0, 0, 0});
    }
    return step;
}

} // namespace windfall::physics
