#pragma once

#include "physics/soft/SoftState.h"

namespace windfall::physics {

/// Adds or takes away copies until each soft body has as many as the model asks for. A body whose state is
/// null, or missing, starts afresh.
void matchCounts(const Model& model, const Instant& instant, SoftStates& states);

} // namespace windfall::physics
