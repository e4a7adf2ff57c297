#pragma once

#include "app/cli/Console.h"

namespace windfall::ui {

/// `windfall render`: draws a scene's stage and graphs at one instant, as the window would. It makes an
/// application of its own, which needs no display.
int render(int argc, char** argv, app::Console& console);

} // namespace windfall::ui
