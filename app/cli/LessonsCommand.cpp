#include "app/cli/LessonsCommand.h"

#include "app/files/InputError.h"
#include "app/lessons/Course.h"

#include <QCommandLineParser>

namespace windfall::app {

ExitStatus listLessons(const QStringList& arguments, Console& console) {
    QCommandLineParser parser;
    parser.setApplicationDescription(
        QCoreApplication::translate("LessonsCommand", "Lists the lessons: id, tab, title."));
    if (!parseArguments(parser, arguments, console)) {
        return Success;
    }
    if (!parser.positionalArguments().isEmpty()) {
        throw InputError({}, arguments.first(),
                         QCoreApplication::translate("LessonsCommand", "This command takes no arguments."));
    }
    const Course course = readCourse();
    for (const Lesson* lesson : course.lessons()) {
        console.out << lesson->id << '\t' << lesson->title << '\n';
    }
    return Success;
}

} // namespace windfall::app
