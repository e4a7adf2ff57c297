#pragma once

#include "app/writer/Field.h"

namespace windfall::app {

/// What every step may say about its scene, and what it shows of it.
Page scenePage(bool canBuildOn);
/// Its named numbers.
Page valuesPage();
/// The parts of one named number.
std::vector<Field> valueParts();

} // namespace windfall::app
