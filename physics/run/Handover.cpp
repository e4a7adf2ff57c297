#include "physics/run/Handover.h"

#include <algorithm>

namespace windfall::physics {
namespace {

/// Points and springs cost the exact solver little. What can touch, or is held by a row, costs it much.
std::ptrdiff_t burdenOf(const Model& model) {
    const auto hasSize = [&](int body) { return model.bodies[body].shape.form != Shape::Form::Point; };
    const auto hasRows = [](const auto& link) { return !link->parts.empty(); };
    return std::max(std::ranges::count_if(model.freeBodies, hasSize),
                    std::ranges::count_if(model.links, hasRows));
}

bool isLeftOpen(const Model& model) {
    return model.world.solver == SolverChoice::Auto && model.world.integrator == Integrator::Exact;
}

} // namespace

bool isCrowd(const Model& model) {
    // Planets seldom touch, and their years would take for ever in the fast solver's short steps.
    return burdenOf(model) > (model.world.attraction ? 200 : 40);
}

bool needsFastSolver(const Model& model) {
    return model.world.solver == SolverChoice::Fast || !model.softBodies.empty() ||
           (isLeftOpen(model) && isCrowd(model));
}

bool mayUseFastSolver(const Model& model) {
    return isLeftOpen(model) && burdenOf(model) > 20;
}

} // namespace windfall::physics
