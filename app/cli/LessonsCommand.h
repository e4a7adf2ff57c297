#pragma once

#include "app/cli/Console.h"

namespace windfall::app {

/// `windfall lessons`: one line for each lesson, with its id, a tab and its title.
ExitStatus listLessons(const QStringList& arguments, Console& console);

} // namespace windfall::app
