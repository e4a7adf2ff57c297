#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// How the fast solver cuts up time. It follows from the scene and its state, and never from a clock.
struct Cadence {
    double step = 0; ///< s between two searches for contacts
    int substeps = 0;

    Cadence(const Model& model, const State& state);

    [[nodiscard]] double substep() const { return step / substeps; }
};

} // namespace windfall::physics
