#pragma once

#include "ui/paper/StepForm.h"

namespace windfall::ui {

/// Where a step is answered on paper: boxes, lines, axes or a table, by its kind.
Blocks spacesOf(const IllustratedStep& paper, Filling filling, double width);

} // namespace windfall::ui
