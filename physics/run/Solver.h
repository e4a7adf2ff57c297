#pragma once

#include "physics/exact/ExactSolver.h"
#include "physics/fast/FastSolver.h"

namespace windfall::physics {

/// Takes a state from step to step: exactly where it can, by impulse steps through an instant that has no
/// exact answer, and by the fast solver where the scene is too large. It holds only working memory, so a copy
/// is as good as new.
class Solver {
public:
    /// Call it at the start, and after anything has happened to the state or the model.
    static void restart(const Model& model, State& state);

    /// The next step, which ends by the time `latest`. Throws Error if the run cannot go on.
    Step plan(const Model& model, State& state, double latest);

    /// Moves the state on by `elapsed` within a step, to the given time.
    static void advance(const Model& model, State& state, const Step& step, double elapsed, double time);

private:
    ExactSolver m_exact;
    FastSolver m_fast;
};

} // namespace windfall::physics
