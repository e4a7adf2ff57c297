#pragma once

#include "physics/run/State.h"

namespace windfall::physics {

/// Decides which of the state's freshly gathered constraints bear a load, and which surfaces stick. Contacts
/// that part faster than `closing`, in m/s, are dropped. Returns false if no forces obey the laws.
bool chooseModes(const Model& model, State& state, const Contacts& previous, double closing);

} // namespace windfall::physics
