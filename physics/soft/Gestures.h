#pragma once

#include "physics/run/Gesture.h"
#include "physics/soft/SoftState.h"

namespace windfall::physics {

void applyGesture(const Model& model, const Gesture& gesture, SoftStates& states);

} // namespace windfall::physics
