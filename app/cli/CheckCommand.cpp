#include "app/cli/CheckCommand.h"

#include "app/files/InputError.h"
#include "app/lessons/Course.h"
#include "app/lessons/LessonFile.h"
#include "app/playgrounds/PlaygroundCheck.h"

#include <QCommandLineParser>
#include <QDir>

namespace windfall::app {
namespace {

/// Holds its results back, since bad input must leave standard output empty.
class Checker {
    Q_DECLARE_TR_FUNCTIONS(CheckCommand)

public:
    void check(const QString& path) {
        const QFileInfo info(path);
        const QString folder = info.isDir() ? QDir::cleanPath(path) : info.path();
        const auto holds = [&](const QString& name) {
            return info.isDir() ? QDir(path).exists(name) : info.fileName() == name;
        };
        if (holds("course.json")) {
            const Course course = readCourse(folder);
            for (const Lesson* lesson : course.lessons()) {
                add(*lesson);
            }
        } else if (holds("lesson.json")) {
            add(readLesson(folder));
        } else if (holds("playgrounds.json")) {
            for (const Playground& playground : readPlaygrounds(folder)) {
                const CheckReport report = checkPlayground(playground, folder + "/playgrounds.json");
                add(playground.id, report, tr("playground, runs: %1").arg(report.rehearsals));
            }
        } else if (info.isDir()) {
            throw InputError(path, {},
                             tr("The folder holds no lesson.json, course.json or playgrounds.json."));
        } else if (isLessonFile(path)) {
            add(readLessonFile(path));
        } else {
            add(path, checkScene(path), tr("scene"));
        }
    }

    ExitStatus report(Console& console) const {
        for (const QString& fault : m_faults) {
            console.errors << fault << Qt::endl;
        }
        for (const QString& line : m_lines) {
            console.out << line << '\n';
        }
        console.out << tr("%1 passed, %2 failed").arg(m_lines.size() - m_failures).arg(m_failures) << '\n';
        return m_failures == 0 ? Success : CheckFailed;
    }

    static QString description() {
        return tr("Validates scenes, and plays lessons through on their simulations.");
    }
    static QString pathHelp() {
        return tr("A scene, a lesson’s file or folder, a course or a list of playgrounds. Without one, all "
                  "that are built in.");
    }

private:
    void add(const Lesson& lesson) {
        const CheckReport report = checkLesson(lesson);
        add(lesson.writtenId(), report,
            tr("steps: %1, review questions: %2, rehearsals: %3")
                .arg(lesson.steps.size())
                .arg(lesson.review.size())
                .arg(report.rehearsals));
    }

    void add(const QString& name, const CheckReport& report, const QString& detail) {
        const bool passed = report.faults.isEmpty();
        m_lines << (passed ? tr("ok") : tr("FAILED")) + u'\t' + name + u'\t' + detail;
        m_faults << report.faults;
        m_failures += passed ? 0 : 1;
    }

    QStringList m_lines;
    QStringList m_faults;
    int m_failures = 0;
};

} // namespace

ExitStatus checkPaths(const QStringList& arguments, Console& console) {
    QCommandLineParser parser;
    parser.setApplicationDescription(Checker::description());
    parser.addPositionalArgument("PATH", Checker::pathHelp(), "[PATH]...");
    if (!parseArguments(parser, arguments, console)) {
        return Success;
    }
    const QStringList builtIn{":/lessons", ":/scenes"};
    Checker checker;
    for (const QString& path :
         parser.positionalArguments().isEmpty() ? builtIn : parser.positionalArguments()) {
        checker.check(path);
    }
    return checker.report(console);
}

} // namespace windfall::app
