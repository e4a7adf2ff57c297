#pragma once

#include <QStringList>
#include <QTextStream>

class QCommandLineParser;

namespace windfall::app {

enum ExitStatus { Success = 0, CheckFailed = 1, BadInput = 2 };

/// Where a command writes, so that tests can read it.
struct Console {
    QTextStream& out;
    QTextStream& errors;
};

/// Parses a command's arguments, the first of which is its name. Throws InputError on a bad option.
/// Returns false if it only printed the help that was asked for.
bool parseArguments(QCommandLineParser& parser, const QStringList& arguments, Console& console);

} // namespace windfall::app
