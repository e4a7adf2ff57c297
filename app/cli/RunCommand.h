#pragma once

#include "app/cli/Console.h"

namespace windfall::app {

/// `windfall run`: simulates a scene file and prints CSV.
ExitStatus runScene(const QStringList& arguments, Console& console);

} // namespace windfall::app
