#pragma once

#include "physics/exact/Crossing.h"
#include "physics/exact/Guards.h"

namespace windfall::physics {

/// Plans steps that end at the first event. It holds only working memory.
class ExactSolver {
public:
    /// The state must have been settled. The step ends by the time `latest`.
    Step plan(const Model& model, State& state, double latest);

private:
    struct Event {
        double elapsed = 0;
        bool inFormula = false;
    };

    std::optional<Event> firstEvent(const Model& model, const State& state, const Step& step);

    Dynamics m_dynamics;
    std::array<Probe, CrossingSearch::nodeCount> m_nodes;
    Probe m_probe;
    std::vector<Guard> m_guards;
};

} // namespace windfall::physics
