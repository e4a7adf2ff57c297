#pragma once

#include "app/stage/StageSpec.h"
#include "physics/model/Scene.h"

namespace windfall::app {

/// Readouts of what a scene takes for granted: gravity, and each coefficient of contact or drag that it
/// states.
std::vector<ReadoutSpec> constantsOf(const physics::Scene& scene, const StageSpec& stage);

/// The law of drag in words, or nothing if the scene has none.
QString dragLawOf(const physics::Scene& scene);

} // namespace windfall::app
