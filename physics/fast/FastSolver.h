#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// For crowds and soft bodies: short substeps of impulses, with contacts that give a little. It holds only
/// working memory, so a new one is as good as an old one.
class FastSolver {
public:
    FastSolver();
    ~FastSolver();

    /// Takes a state over, or takes note that something has happened to it or to the model.
    static void restart(const Model& model, State& state);

    /// The state after one step, which ends by the time `latest`. Throws Error if the run cannot go on.
    State step(const Model& model, const State& state, double latest);

private:
    struct Memory;

    /// Returns how rough the forces were; see Rigging.
    double take(const Model& model, const State& start, double latest, State& state);

    std::unique_ptr<Memory> m_memory;
};

} // namespace windfall::physics
