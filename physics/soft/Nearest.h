#pragma once

#include "physics/model/Figure.h"

#include <span>

namespace windfall::physics {

struct Nearest {
    int point = 0;
    double distance = infinity; ///< from the figure's shape; 0 or less within it
};

/// The point that stands for the part of some copies of a figure that lies nearest to a place.
Nearest nearestOn(const Figure& figure, std::span<const Vec2> positions, Vec2 place);

} // namespace windfall::physics
