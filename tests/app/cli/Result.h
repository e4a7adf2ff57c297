#pragma once

#include "app/cli/Commands.h"

namespace windfall::tests {

/// Of a subcommand.
struct Result {
    int status = 0;
    QString out;
    QString errors;
};

inline Result run(const QStringList& arguments) {
    Result result;
    QTextStream out(&result.out);
    QTextStream errors(&result.errors);
    app::Console console{out, errors};
    result.status = app::runCommand(arguments, console);
    return result;
}

} // namespace windfall::tests
