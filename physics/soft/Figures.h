#pragma once

#include "physics/model/Figure.h"

namespace windfall::physics {

// Sizes are in metres, and include the thickness of the skin.

Figure ragdollFigure(double height);
Figure boxFigure(double width, double height);
Figure triangleFigure(double width, double height);
Figure ballFigure(double radius);
/// It sags so that its ends are `span` apart.
Figure chainFigure(double length, double span, int links);
Figure clothFigure(double width, double height, int columns, int rows);

} // namespace windfall::physics
