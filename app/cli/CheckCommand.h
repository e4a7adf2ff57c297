#pragma once

#include "app/cli/Console.h"

namespace windfall::app {

/// `windfall check`: validates scenes and plays lessons through.
ExitStatus checkPaths(const QStringList& arguments, Console& console);

} // namespace windfall::app
