#pragma once

#include "physics/model/Vec2.h"

#include <QStringList>

#include <vector>

namespace windfall::app {

struct ForceFigures {
    QStringList forces;
    QString net;
    int decimals = 0;
};

/// The sizes of one body's forces and of their sum, all to the same decimal place. None rounds to nothing,
/// and where the forces lie along the axes, the figures shown add up to the net figure shown.
/// It takes on the decimals of the bodies nearby, up to six digits, so that a rope reads alike at both ends.
ForceFigures forceFigures(const std::vector<physics::Vec2>& forces, int decimalsNearby = 0);

/// Whether a force is only rounding error beside the largest on its body.
bool isNegligible(physics::Vec2 force, double largest);

} // namespace windfall::app
