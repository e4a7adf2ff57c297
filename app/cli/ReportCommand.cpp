#include "app/cli/ReportCommand.h"

#include "app/classroom/ClassReport.h"
#include "app/classroom/Gradebook.h"
#include "app/files/InputError.h"
#include "app/lessons/SharedFile.h"

#include <QCommandLineParser>
#include <QElapsedTimer>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(ReportCommand)
};

ClassWork readShowingProgress(const QString& folder, Console& console) {
    constexpr int quietMilliseconds = 1000;
    QElapsedTimer quiet;
    quiet.start();
    return readClassWork(folder, [&](int done, int all) {
        if (all > 0 && quiet.hasExpired(quietMilliseconds)) {
            console.errors << Words::tr("Read %1 of %2 files…").arg(done).arg(all) << Qt::endl;
            quiet.restart();
        }
        return true;
    });
}

} // namespace

ExitStatus reportClass(const QStringList& arguments, Console& console) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        Words::tr("Reads a folder of hand-ins, and says what the class misunderstood."));
    parser.addPositionalArgument("FOLDER", Words::tr("The hand-ins. Subfolders are read too."));
    parser.addOption({"csv", Words::tr("Also saves the gradebook."), "FILE"});
    if (!parseArguments(parser, arguments, console)) {
        return Success;
    }
    if (parser.positionalArguments().size() != 1) {
        throw InputError({}, arguments.first(), Words::tr("Give one folder."));
    }
    const QString folder = parser.positionalArguments().first();
    const ClassWork work = readShowingProgress(folder, console);
    if (work.pupils.isEmpty()) {
        for (const FileNote& note : work.notes) {
            console.errors << InputError(note.file, {}, note.words).message() << Qt::endl;
        }
        throw InputError(folder, {}, Words::tr("The folder holds no hand-in that can be read."));
    }
    if (parser.isSet("csv")) {
        saveBytes(parser.value("csv"), gradebookOf(work));
    }
    for (const QString& line : classReport(work)) {
        console.out << line << '\n';
    }
    return Success;
}

} // namespace windfall::app
