#include "app/cli/Console.h"

#include "app/files/InputError.h"

#include <QCommandLineParser>

namespace windfall::app {

bool parseArguments(QCommandLineParser& parser, const QStringList& arguments, Console& console) {
    const QCommandLineOption help({QStringLiteral("h"), QStringLiteral("help")},
                                  QCoreApplication::translate("Console", "Shows this help."));
    parser.addOption(help);
    if (!parser.parse(arguments)) {
        throw InputError({}, arguments.first(), parser.errorText());
    }
    if (parser.isSet(help)) {
        QString text = parser.helpText();
        console.out << text.insert(std::max<qsizetype>(text.indexOf(u'['), 0), arguments.first() + u' ');
        return false;
    }
    return true;
}

} // namespace windfall::app
