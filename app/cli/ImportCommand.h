#pragma once

#include "app/cli/Console.h"

namespace windfall::app {

/// `windfall import FILE` prints how a file of measurements was read.
ExitStatus importTable(const QStringList& arguments, Console& console);

} // namespace windfall::app
