#pragma once

#include "app/stage/StageSpec.h"

namespace windfall::app {

/// The ids of the few bodies that the instruments follow: those with arrows, then those that the camera follows.
QStringList leadingBodies(const StageSpec& stage);

/// The quantities that every run records: the motion of the leading bodies, and the world's energy.
std::vector<ReadoutSpec> catalogueOf(const StageSpec& stage);

} // namespace windfall::app
