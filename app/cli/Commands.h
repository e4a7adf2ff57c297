#pragma once

#include "app/cli/Console.h"

namespace windfall::app {

/// Whether `word` names a subcommand, which runs without a display.
bool isCommand(const QString& word);

/// Runs the subcommand that the first argument names, and reports bad input on `console.errors`.
ExitStatus runCommand(const QStringList& arguments, Console& console);

} // namespace windfall::app
