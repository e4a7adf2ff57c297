#include "app/cli/Commands.h"

#include "app/cli/CheckCommand.h"
#include "app/cli/ImportCommand.h"
#include "app/cli/LessonsCommand.h"
#include "app/cli/ReportCommand.h"
#include "app/cli/RunCommand.h"
#include "app/files/InputError.h"

#include <map>

namespace windfall::app {
namespace {

using Command = ExitStatus (*)(const QStringList& arguments, Console& console);

const std::map<QString, Command>& commands() {
    static const std::map<QString, Command> all{
        {QStringLiteral("check"), checkPaths},    {QStringLiteral("import"), importTable},
        {QStringLiteral("lessons"), listLessons}, {QStringLiteral("report"), reportClass},
        {QStringLiteral("run"), runScene},
    };
    return all;
}

} // namespace

bool isCommand(const QString& word) {
    return commands().contains(word);
}

ExitStatus runCommand(const QStringList& arguments, Console& console) {
    try {
        return commands().at(arguments.first())(arguments, console);
    } catch (const InputError& error) {
        console.errors << error.message() << Qt::endl;
        return BadInput;
    }
}

} // namespace windfall::app
