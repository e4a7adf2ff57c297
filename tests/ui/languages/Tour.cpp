#include "tests/ui/languages/Tour.h"

#include "app/writer/Field.h"
#include "tests/support/Paths.h"
#include "ui/editor/Document.h"
#include "ui/editor/SandboxScreen.h"
#include "ui/lessons/LessonScreen.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QPushButton>

#include <set>

namespace windfall::tests {
namespace {

bool isWhole() {
    return qEnvironmentVariableIsSet("WINDFALL_WHOLE_COURSE");
}

} // namespace

void Tour::go(const Visit& visit) {
    m_visit = visit;
    for (const auto part :
         {&Tour::seeHome, &Tour::seeSteps, &Tour::seeAroundALesson, &Tour::seePlaygrounds, &Tour::seeSandbox,
          &Tour::seeClassroom, &Tour::seeWriter, &Tour::seeMeasurements}) {
        window().showHome();
        settle();
        (this->*part)();
    }
}

void Tour::stopAt(const QString& place) {
    // A row that wraps asks the layouts around it for room, one after another.
    for (int pass = 0; pass < 8; ++pass) {
        QCoreApplication::processEvents();
    }
    m_visit(place);
}

void Tour::chooseEntry(const QString& button, const char* context, const char* english) {
    choose(button, {QCoreApplication::translate(context, english)});
}

void Tour::seeHome() {
    stopAt("home");
    click("glossary");
    stopAt("glossary");
    click("glossary");
    click("addName");
    stopAt("name");
    type("Jo");
    stopAt("home-named");
}

void Tour::seeSteps() {
    const app::Course course = app::readCourse();
    std::set<QString> kindsSeen;
    for (const app::Lesson* lesson : course.lessons()) {
        bool isOpen = false;
        for (const app::Step& step : lesson->steps) {
            if (!kindsSeen.insert(step.kind).second && !isWhole()) {
                continue;
            }
            if (!std::exchange(isOpen, true)) {
                openLesson(lesson->id);
            }
            get<ui::LessonScreen>().goToStep(lesson->indexOf(step.id));
            settle();
            const QString place = lesson->id + u'-' + step.id;
            stopAt(place);
            if (find("timeline") != nullptr) {
                slide("timeline", 0.6 * experiment().span());
            }
            // The last is the worked solution, which has the formulas.
            for (qsizetype hint = 0; hint < step.hints.size() && find("hintButton") != nullptr; ++hint) {
                click("hintButton");
            }
            stopAt(place + "-later");
        }
    }
}

void Tour::seeAroundALesson() {
    openLesson("apple");
    get<ui::LessonScreen>().goToStep(1);
    settle();
    press(Qt::Key_Down);
    click("primary");
    stopAt("predicted");
    click("primary");
    click("notes");
    stopAt("notes");
    click("notes");
    chooseEntry("more", "windfall::ui::LessonScreen", "Worksheet and answer key…");
    stopAt("worksheet");
    chooseEntry("more", "windfall::ui::Screen", "Lab report…");
    stopAt("report");
    auto& screen = get<ui::LessonScreen>();
    screen.goToStep(static_cast<int>(screen.lesson().steps.size()));
    settle();
    stopAt("finish");
    openLesson(app::readCourseOutline().units.at(1).reviewId());
    stopAt("review");
}

void Tour::seePlaygrounds() {
    const std::vector<app::Playground> all = app::readPlaygrounds();
    for (const app::Playground& playground : all) {
        if (isWhole() || &playground == &all.front() || &playground == &all.back()) {
            click("playground " + playground.id);
            stopAt("playground-" + playground.id);
            press(Qt::Key_Escape);
        }
    }
}

void Tour::seeSandbox() {
    window().editScene(app::readPlaygrounds().front().file);
    waitUntil([&] { return find<ui::SandboxScreen>() != nullptr && experiment().isOpen(); });
    settle();
    stopAt("sandbox");
    ui::Document& document = get<ui::SandboxScreen>().document();
    document.select({experiment().plan().watched.first().toStdString()});
    settle();
    stopAt("sandbox-body");
}

void Tour::seeWriter() {
    click("write");
    stopAt("writer-start");
    clickAndPick("scene-file", WINDFALL_SOURCE_DIR "/resources/lessons/apple/moon.windfall");
    const auto seeTabs = [&](const QString& name) {
        for (int tab = 0; find(QString("tab %1").arg(tab)) != nullptr; ++tab) {
            click(QString("tab %1").arg(tab));
            stopAt(QString("writer-%1-%2").arg(name).arg(tab));
        }
    };
    seeTabs("lesson");
    for (const QString& kind : QStringList{"number", "rank"}) {
        addStep(kind);
        std::ignore = problems();
        seeTabs(kind);
    }
}

void Tour::seeClassroom() {
    click("hand-in");
    stopAt("hand-in");
    clickAndPick("save", file("work.windfall-work"));
    waitUntil([&] { return get("outcome").property("look") == "praise"; });
    press(Qt::Key_Escape);
    click("class");
    stopAt("class-welcome");
    window().showScene(file("work.windfall-work"));
    waitUntil([&] { return find("tab 0") != nullptr; });
    for (int tab = 0; find(QString("tab %1").arg(tab)) != nullptr; ++tab) {
        click(QString("tab %1").arg(tab));
        stopAt(QString("class-%1").arg(tab));
    }
}

void Tour::seeMeasurements() {
    click("yourMeasurements");
    stopAt("import-empty");
    QGuiApplication::clipboard()->setText(
        "t (s)\ty (m)\n0\t2\n0,1\t1,95\n0,2\t1,8\n0,3\t1,56\n0,4\t1,22\n0,5\t0,77\n");
    click("pasteMeasurements");
    waitUntil([&] { return find("useData") != nullptr && get("useData").isEnabled(); });
    stopAt("import");
    click("useData");
    stopAt("starters");
    click("starter fall");
    waitUntil([&] { return find("adjust") != nullptr; });
    settle();
    stopAt("measured");
    for (const char* task : {"adjust", "taskCurve", "taskModel"}) {
        click(task);
        stopAt(task);
    }
}

} // namespace windfall::tests
