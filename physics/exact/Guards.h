#pragma once

#include "physics/exact/Probe.h"

#include <functional>

namespace windfall::physics {

/// A number that stays at or above 0 for as long as the modes of a step are right.
/// Guards go off a little later than modes change, so that each event makes progress.
struct Guard {
    std::function<double(Probe&)> value;
    /// If set, only a crossing at which this holds is an event.
    std::function<bool(Probe&)> counts{};
    double precision = 0; ///< s
    bool watchesFormula = false;
};

/// For what may meet, part, or run off the end of a feature. `nodes` are spread over the step, from its
/// start.
void addContactGuards(const Model& model, const State& state, std::span<Probe> nodes,
                      std::vector<Guard>& guards);

/// For forces that reach their limits, slips that end, slack ropes, and the corners in formulas.
/// Returns false if the modes are already wrong at the start.
bool addForceGuards(const Model& model, const State& state, Probe& start, std::vector<Guard>& guards);

} // namespace windfall::physics
