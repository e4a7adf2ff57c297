#include "app/cli/Commands.h"
#include "app/lessons/Language.h"
#include "ui/export/RenderCommand.h"
#include "ui/shell/Launch.h"

#include <QCoreApplication>

#include <cstdio>

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName(QStringLiteral("Windfall"));
    QCoreApplication::setApplicationName(QStringLiteral("Windfall"));
    QCoreApplication::setApplicationVersion(QStringLiteral(WINDFALL_VERSION));

    QTextStream out(stdout);
    QTextStream errors(stderr);
    windfall::app::Console console{out, errors};
    const QString command = argc < 2 ? QString() : QString::fromLocal8Bit(argv[1]);
    if (command == u"render") {
        return windfall::ui::render(argc, argv, console);
    }
    if (!windfall::app::isCommand(command)) {
        return windfall::ui::launch(argc, argv, console);
    }
    const QCoreApplication application(argc, argv);
    windfall::app::installLanguage();
    return windfall::app::runCommand(QCoreApplication::arguments().mid(1), console);
}
