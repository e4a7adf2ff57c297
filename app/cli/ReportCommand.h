#pragma once

#include "app/cli/Console.h"

namespace windfall::app {

/// windfall report FOLDER. Throws InputError.
ExitStatus reportClass(const QStringList& arguments, Console& console);

} // namespace windfall::app
