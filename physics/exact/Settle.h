#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// What follows an event: finds what touches, resolves the impacts, and chooses the modes for the steps to
/// come. Returns false if the rigid model has no answer; the bodies and the ledger are then still sound.
bool settle(const Model& model, State& state);

} // namespace windfall::physics
