#pragma once

#include "app/cli/Console.h"

namespace windfall::ui {

/// `windfall [FILE] [--lesson ID] [--present] [--language CODE]`. Bad input is reported before a display is
/// needed.
int launch(int argc, char** argv, app::Console& console);

} // namespace windfall::ui
