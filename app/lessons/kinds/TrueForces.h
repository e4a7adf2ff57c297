#pragma once

#include "app/lessons/Sheet.h"
#include "physics/run/Frame.h"

namespace windfall::app {

/// The arrows that every drawing of forces offers, translated.
std::vector<ForceName> standardForceNames();

/// The forces that the stage would show on one of its bodies, under those names.
std::vector<NamedForce> trueForces(const physics::BodyFrame& body, const QString& id, const StageSpec& stage);

} // namespace windfall::app
