#pragma once

#include "app/stage/StageSpec.h"

namespace windfall::app {

/// A formula for how much a quantity falls when the zero of height rises by 1 m; empty if it does not.
///
/// A height falls, with or without a number added. So does a formula that rises in proportion with height,
/// if it uses a potential or total energy, or has the colour of one. A distance or an angle does not.
QString dependenceOnHeight(const QString& formula, std::optional<ColourRole> colour, const StageSpec& stage);

} // namespace windfall::app
