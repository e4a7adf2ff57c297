#include "tests/monkey/Places.h"

#include "app/worker/Experiment.h"
#include "tests/monkey/Pen.h"
#include "tests/ui/User.h"

#include <QFileDialog>
#include <QPushButton>
#include <QRandomGenerator>

namespace windfall::tests {
namespace {

auto ofClass(const char* name) {
    return [whole = QByteArray("windfall::ui::") + name](const QWidget& widget) {
        return widget.inherits(whole);
    };
}

bool isReview(const QWidget& widget) {
    return ofClass("LessonScreen")(widget) &&
           widget.windowTitle() == QCoreApplication::translate("Review", "Unit review");
}

/// One of the buttons whose names begin so.
void clickAny(const Trip& trip, const QString& prefix) {
    QList<QPushButton*> buttons = trip.user.window().findChildren<QPushButton*>();
    buttons.removeIf([&](const QPushButton* each) {
        return !each->isVisible() || !each->objectName().startsWith(prefix);
    });
    if (buttons.isEmpty()) {
        throw std::runtime_error("Not on show: " + prefix.toStdString());
    }
    buttons[trip.random.bounded(buttons.size())]->click();
    trip.user.settle();
}

void chooseMore(const Trip& trip, const char* context, const char* words) {
    trip.user.choose("more", {QCoreApplication::translate(context, words)});
}

const app::Course& course() {
    static const app::Course outline = app::readCourseOutline();
    return outline;
}

void openLesson(const Trip& trip) {
    const std::vector<const app::Lesson*> lessons = course().lessons();
    const app::Lesson& lesson = *lessons[trip.random.bounded(static_cast<int>(lessons.size()))];
    trip.user.openLesson(lesson.id);
    const int step = trip.random.bounded(static_cast<int>(lesson.steps.size()));
    QMetaObject::invokeMethod(trip.user.window().findChild<QWidget*>("pips"), "chosen", Q_ARG(int, step));
    trip.user.settle();
}

void openReview(const Trip& trip) {
    std::vector<app::CourseUnit> units = course().units;
    std::erase_if(units, [](const app::CourseUnit& unit) { return !unit.hasReview(); });
    trip.user.openLesson(units[trip.random.bounded(static_cast<int>(units.size()))].reviewId());
}

void openPlayground(const Trip& trip) {
    clickAny(trip, "playground ");
}

void openLab(const Trip& trip) {
    trip.random.bounded(2) == 0 ? openLesson(trip) : openPlayground(trip);
}

void openSandbox(const Trip& trip) {
    if (trip.random.bounded(2) == 0) {
        clickAny(trip, "sandbox");
    } else {
        openPlayground(trip);
        chooseMore(trip, "windfall::ui::Screen", "Open in sandbox");
    }
}

void openWriter(const Trip& trip) {
    clickAny(trip, "write");
    clickAny(trip, trip.random.bounded(2) == 0 ? "copy " : "scene ");
}

void present(const Trip& trip) {
    openLab(trip);
    clickAny(trip, "present");
}

void openPaper(const Trip& trip) {
    if (trip.random.bounded(2) == 0) {
        openLesson(trip);
        chooseMore(trip, "windfall::ui::LessonScreen", "Worksheet and answer key…");
    } else {
        openLab(trip);
        chooseMore(trip, "windfall::ui::Screen", "Lab report…");
    }
}

void openClass(const Trip& trip) {
    trip.user.window().openScene(trip.pen.given("sam.windfall-work"));
}

void openTable(const Trip& trip) {
    openPlayground(trip);
    trip.user.experiment().seek(1);
    chooseMore(trip, "windfall::ui::Exporter", "Data table…");
}

bool isExporting(const QWidget& widget) {
    const auto* dialog = qobject_cast<const QFileDialog*>(&widget);
    return ofClass("ReceiptCard")(widget) ||
           (dialog != nullptr && QStringList{"png", "svg"}.contains(dialog->defaultSuffix()));
}

void exportPicture(const Trip& trip) {
    openPlayground(trip);
    const auto words = [](const char* english) {
        return QCoreApplication::translate("windfall::ui::Exporter", english);
    };
    const QString saving = words("Save as %1…").arg(trip.random.bounded(2) == 0 ? "PNG" : "SVG");
    trip.user.choose("more", {words("Picture of"), words("Stage"), saving});
}

void openImport(const Trip& trip) {
    if (trip.random.bounded(2) == 0) {
        openPlayground(trip);
    }
    trip.user.window().openScene(trip.pen.given("fall.csv"));
    trip.user.settle();
}

void compare(const Trip& trip) {
    if (trip.random.bounded(3) == 0) {
        trip.user.window().showScene(trip.pen.given("scene-1-measured.windfall"));
    } else {
        clickAny(trip, "yourMeasurements");
        clickAny(trip, "exampleMeasurements");
        trip.user.waitUntil([&] { return trip.user.find("starter fall") != nullptr; });
        clickAny(trip, "starter ");
    }
    trip.user.waitUntil([&] { return trip.user.find("measurements") != nullptr; });
}

void fit(const Trip& trip) {
    compare(trip);
    clickAny(trip, "fit");
}

} // namespace

const std::vector<Place>& allPlaces() {
    static const std::vector<Place> all{
        {"data table", ofClass("TableWindow"), openTable},
        {"picture", isExporting, exportPicture},
        {"import", ofClass("ImportPage"), openImport},
        {"starters", ofClass("StarterScreen")},
        {"fit", ofClass("Workbench"), fit, 2},
        {"paper", ofClass("PaperDesk"), openPaper},
        {"present", ofClass("Presentation"), present},
        {"glossary", ofClass("GlossaryView")},
        {"compare", ofClass("MeasureDesk"), compare},
        {"review", isReview, openReview},
        {"lesson", ofClass("LessonScreen"), openLesson, 4},
        {"finish", ofClass("FinishScreen")},
        {"playground", ofClass("SceneScreen"), openPlayground, 2},
        {"sandbox", ofClass("SandboxScreen"), openSandbox, 3},
        {"writer", ofClass("WriterScreen"), openWriter},
        {"writer's start", ofClass("StartScreen")},
        {"hand-in", ofClass("HandInScreen"), [](const Trip& trip) { clickAny(trip, "hand-in"); }},
        {"class view", ofClass("ClassScreen"), openClass},
        {"home", ofClass("HomeScreen"), [](const Trip&) {}},
    };
    return all;
}

} // namespace windfall::tests
