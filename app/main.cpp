#include "app/cli/Commands.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName(QStringLiteral("Windfall"));
    QCoreApplication::setApplicationName(QStringLiteral("Windfall"));
    QCoreApplication::setApplicationVersion(QStringLiteral(WINDFALL_VERSION));

    if (argc < 2 || !windfall::app::isCommand(QString::fromLocal8Bit(argv[1]))) {
        return windfall::app::BadInput;
    }
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    QTextStream errors(stderr);
    windfall::app::Console console{out, errors};
    return windfall::app::runCommand(QCoreApplication::arguments().mid(1), console);
}
