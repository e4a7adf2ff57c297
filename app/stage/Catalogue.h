#pragma once

#include "app/stage/StageSpec.h"

namespace windfall::app {

/// The ids of the few bodies that the instruments follow: those with arrows, then those that the camera
/// follows.
QStringList leadingBodies(const StageSpec& stage);

/// The quantities that every run records: the motion of the leading bodies, and the world's energy.
std::vector<ReadoutSpec> catalogueOf(const StageSpec& stage);

/// The names of the masses of the free bodies; none if there are too many to read in every frame.
QStringList massesOf(const StageSpec& stage);

/// A formula for how much a quantity falls when the zero of height rises by 1 m; empty if it does not.
QString dependenceOnHeight(const QString& name, const StageSpec& stage);

} // namespace windfall::app
