#include "app/files/JsonFile.h"
#include "tests/support/Suite.h"
#include "tests/ui/present/Teacher.h"
#include "ui/charts/Legend.h"
#include "ui/charts/Plot.h"
#include "ui/controls/Track.h"
#include "ui/lab/Lab.h"
#include "ui/present/HandBar.h"
#include "ui/shell/Screen.h"

#include <QApplication>
#include <QLabel>
#include <QMenu>
#include <QProcess>
#include <QPushButton>
#include <QScreen>
#include <QTest>
#include <QTextBrowser>
#include <QTimer>

using namespace windfall;
using tests::Teacher;

namespace {

const char* const drop = R"({"format": 1, "parameters": [{"id": "g", "value": 10, "min": 0, "max": 20}],
    "world": {"gravity": "g"}, "bodies": [{"id": "ball", "shape": "circle", "radius": 1, "y": 45}],
    "stage": {"seconds": 2, "readouts": [{"id": "speed", "label": "Speed", "unit": "m/s", "value": "ball.speed"}]}})";

void presentDrop(Teacher& teacher) {
    teacher.user().openScene(drop);
    teacher.present();
}

void seek(Teacher& teacher, double time) {
    teacher.lab().experiment().seek(time);
    teacher.settle();
}

void turnTo(Teacher& teacher, const QString& title) {
    for (int turns = 0; turns < 10 && teacher.get<QLabel>("title").text() != title; ++turns) {
        teacher.press(Qt::Key_PageDown);
    }
    QCOMPARE(teacher.get<QLabel>("title").text(), title);
}

qsizetype graphsOnShow(const Teacher& teacher) {
    return std::ranges::count_if(teacher.view().findChildren<ui::Plot*>(), &QWidget::isVisible);
}

QImage pictureOf(const Teacher& teacher, const QWidget& widget, const QRectF& box) {
    return teacher.picture().copy(
        QRect(teacher.onScreen(widget, box.topLeft()), teacher.onScreen(widget, box.bottomRight())));
}

bool hasInkAt(const Teacher& teacher, const QWidget& widget, QPointF point) {
    // A finger lands on whole pixels, and enlarging a graph makes several of half a pixel.
    constexpr int reach = 4;
    const QImage picture = teacher.picture();
    for (int down = -reach; down <= reach; ++down) {
        if (picture.pixelColor(teacher.onScreen(widget, point) + QPoint(0, down)) ==
            ui::Theme::current().colour(app::ColourRole::First)) {
            return true;
        }
    }
    return false;
}

QRectF figureBox(const Teacher& teacher, const QString& name) {
    std::ignore = teacher.picture();
    for (const ui::Labels::Figure& figure : teacher.lab().stage().picture()->labels.figures()) {
        if (figure.name.startsWith(name)) {
            return figure.box;
        }
    }
    throw std::runtime_error("Not on the stage: " + name.toStdString());
}

/// Qt's screens are fixed when it starts, so the test runs again in a program that has two.
void runWithTwoScreens() {
    const QTemporaryDir folder;
    QFile screens(folder.filePath("screens.json"));
    QVERIFY(screens.open(QIODevice::WriteOnly));
    screens.write(R"({"windowFrameMargins": false, "screens": [
        {"name": "laptop", "x": 0, "y": 0, "width": 1366, "height": 768},
        {"name": "projector", "x": 1366, "y": 0, "width": 1920, "height": 1080}]})");
    screens.close();
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    environment.insert("QT_QPA_PLATFORM", "offscreen:configfile=" + screens.fileName());
    environment.insert("WINDFALL_TWO_SCREENS", "1");
    QProcess tests;
    tests.setProcessEnvironment(environment);
    tests.start(QCoreApplication::applicationFilePath(), {"PresentTest", QTest::currentTestFunction()});
    QVERIFY(tests.waitForFinished(-1));
    QVERIFY2(tests.exitStatus() == QProcess::NormalExit && tests.exitCode() == 0,
             tests.readAllStandardOutput());
}

} // namespace

class PresentTest : public QObject {
    Q_OBJECT

private slots:
    void theRunCarriesOnIntoThePresentationAndBack() {
        Teacher teacher;
        teacher.user().openScene(drop);
        teacher.user().slide("timeline", 1);
        const QImage before = teacher.user().window().grab().toImage();
        teacher.present();
        QCOMPARE(teacher.get<QLabel>("clock").text(), "1.000 s");
        QVERIFY(teacher.user().find("home") == nullptr);
        teacher.press(Qt::Key_V);
        teacher.press(Qt::Key_Escape);
        QVERIFY(!teacher.user().window().isFullScreen());
        QCOMPARE(teacher.user().window().size(), before.size());
        QCOMPARE(teacher.user().text("clock"), "1.000 s");
        QVERIFY(teacher.user().find<ui::Plot>() != nullptr);
        teacher.press(Qt::Key_Right);
        QCOMPARE(teacher.user().text("clock"), "1.010 s");
    }

    void aLessonPresentedFromTheStartLeavesNoTrace() {
        Teacher teacher;
        ui::presentWhateverOpens(teacher.user().window());
        teacher.user().window().showFullScreen();
        teacher.user().openLesson("second-law");
        teacher.settle();
        QCOMPARE(teacher.get<QLabel>("title").text(), "A steady pull");
        teacher.press(Qt::Key_PageDown);
        teacher.user().relaunch();
        QVERIFY(!QFile::exists(teacher.user().progressFile()));
    }

    void theClassNeitherSeesNorChangesAPupilsWork() {
        Teacher teacher;
        tests::User& pupil = teacher.user();
        pupil.openLesson("second-law");
        while (pupil.text("title") != "Easing off") {
            pupil.press(Qt::Key_PageDown);
        }
        pupil.click("gains");
        pupil.click("primary");
        const QByteArray saved = app::readBytes(pupil.progressFile());

        teacher.present();
        QCOMPARE(teacher.get<QLabel>("title").text(), "Easing off");
        QVERIFY(teacher.find("halves") != nullptr && teacher.find("feedback") == nullptr);
        QVERIFY(teacher.lab().isLocked());
        teacher.tap("halves");
        teacher.tap("primary");
        QVERIFY(teacher.words().contains("Think again"));
        teacher.tap("showAnswer");
        QVERIFY(teacher.words().contains("Half the force gives half the acceleration"));
        QVERIFY(!teacher.lab().isLocked());
        teacher.press(Qt::Key_PageDown);
        QCOMPARE(app::readBytes(pupil.progressFile()), saved);

        teacher.tap("leave");
        QCOMPARE(pupil.text("title"), "Easing off");
        QVERIFY(pupil.find("feedback") != nullptr);
        QCOMPARE(app::readBytes(pupil.progressFile()), saved);
        teacher.present();
        QCOMPARE(teacher.get<QLabel>("title").text(), "Out of the lab");
    }

    void aClickerTurnsTheStepsWhateverHasTheFocus() {
        Teacher teacher;
        teacher.user().openLesson("second-law");
        teacher.present();
        teacher.press(Qt::Key_PageUp);
        turnTo(teacher, "First, vary the force");
        teacher.get("pull").findChild<ui::Track*>()->setFocus();
        teacher.press(Qt::Key_PageDown);
        QCOMPARE(teacher.get<QLabel>("title").text(), "Now vary the mass");
        turnTo(teacher, "How quickly?");
        QTest::keyClicks(&teacher.lens(), "2 m per s");
        QCOMPARE(teacher.get("answer").property("text"), "2 m per s");
        teacher.press(Qt::Key_PageDown);
        QCOMPARE(teacher.get<QLabel>("title").text(), "How quickly?");
        teacher.press(Qt::Key_PageUp);
        teacher.tap("stepBefore");
        QCOMPARE(teacher.get<QLabel>("title").text(), "Easing off");

        teacher.press(Qt::Key_Period);
        QCOMPARE(teacher.picture().pixelColor(100, 100), QColor(Qt::black));
        teacher.press(Qt::Key_Period);
        QVERIFY(teacher.picture().pixelColor(100, 100) != QColor(Qt::black));
    }

    void aFingerWorksTheSlidersTheTransportAndTheMenus() {
        Teacher teacher;
        presentDrop(teacher);
        const auto& slider = *teacher.get("g").findChild<ui::Track*>();
        teacher.touch(slider, {{slider.xOf(10), 12}, {slider.xOf(12), 12}, {slider.xOf(20) + 5, 12}});
        teacher.tap("step");
        QCOMPARE(teacher.lab().experiment().reading("g"), 20.0);
        QCOMPARE(teacher.lab().experiment().reading("ball.speed"), 0.2);

        QMenu* menu = teacher.get<QPushButton>("parts").menu();
        int menuPixels = 0;
        connect(menu, &QMenu::aboutToShow, this, [&] {
            QTimer::singleShot(0, menu, [&] {
                menuPixels = menu->fontInfo().pixelSize();
                QTest::mouseClick(menu, Qt::LeftButton, {},
                                  menu->actionGeometry(menu->actions()[1]).center());
            });
        });
        teacher.tap("parts");
        QVERIFY(menuPixels >= 24);
        QCOMPARE(graphsOnShow(teacher), 0);
        QVERIFY(teacher.lens().scene()->mouseGrabberItem() == nullptr);
        teacher.tap("step");
        QCOMPARE(teacher.get<QLabel>("clock").text(), "0.020 s");
    }

    void theViewIsStageGraphsBothOrOneGraph() {
        Teacher teacher;
        presentDrop(teacher);
        const auto shown = [&] { return std::pair(teacher.find("stage") != nullptr, graphsOnShow(teacher)); };
        const std::vector<std::pair<bool, qsizetype>> views{{true, 3},  {true, 0},  {false, 3}, {false, 1},
                                                            {false, 1}, {false, 1}, {true, 3}};
        QSet<QString> enlarged;
        for (const auto& view : views) {
            QCOMPARE(shown(), view);
            if (view.second == 1) {
                const ui::Plot& plot = teacher.get<ui::Plot>();
                QVERIFY(plot.width() > 0.9 * teacher.view().width() &&
                        plot.height() > 0.5 * teacher.view().height());
                enlarged << plot.objectName();
            }
            teacher.press(Qt::Key_V);
        }
        QCOMPARE(enlarged.size(), 3);
    }

    void theSandboxIsPresentedToo() {
        Teacher teacher;
        teacher.user().click("sandbox");
        teacher.present();
        teacher.tap("step");
        QCOMPARE(teacher.get<QLabel>("clock").text(), "0.010 s");
        teacher.tap("leave");
        QVERIFY(teacher.user().find("stage") != nullptr && teacher.user().find("file") != nullptr);
    }

    void aCurtainHidesAGraphAndItsNumberUntilItIsTapped() {
        Teacher teacher;
        presentDrop(teacher);
        const ui::Plot& plot = teacher.get<ui::Plot>();
        const auto changesWithTime = [&] {
            const QWidget& card = *plot.parentWidget();
            seek(teacher, 0.5);
            const QImage early = pictureOf(teacher, card, card.rect());
            seek(teacher, 1.5);
            return pictureOf(teacher, card, card.rect()) != early;
        };
        QVERIFY(changesWithTime());
        teacher.tap("curtain");
        teacher.tap(plot.objectName());
        teacher.tap("curtain");
        QVERIFY(!changesWithTime());
        teacher.tap(plot.objectName());
        QCOMPARE(teacher.lab().experiment().time(), 1.5);
        QVERIFY(changesWithTime());
    }

    void aCurtainFollowsItsNumber() {
        Teacher teacher;
        presentDrop(teacher);
        const auto isCovered = [&](const QString& name) {
            const QRectF box = figureBox(teacher, name);
            const QPoint nearEnd =
                teacher.onScreen(teacher.lab().stage(), {box.right() - 3, box.center().y()});
            return teacher.picture().pixelColor(nearEnd) == ui::Theme::current().colour(ui::Ink::Accent);
        };
        seek(teacher, 0.5);
        const QRectF first = figureBox(teacher, "Velocity");
        teacher.press(Qt::Key_C);
        teacher.touch(teacher.lab().stage(), {first.center()});
        teacher.press(Qt::Key_Escape);
        seek(teacher, 2);
        QVERIFY(figureBox(teacher, "Velocity") != first);
        QVERIFY(isCovered("Velocity") && !isCovered("Weight") && !isCovered("Speed"));

        for (const Qt::Key key : {Qt::Key_C, Qt::Key_Right, Qt::Key_Return, Qt::Key_C}) {
            teacher.press(key);
        }
        QVERIFY(isCovered("Speed"));
    }

    void inkStaysOnItsValuesAndCanBeTakenBack() {
        Teacher teacher;
        presentDrop(teacher);
        const ui::Plot& plot = teacher.get<ui::Plot>();
        const auto at = [&](double time) { return plot.graph().toScreen({time, 20}); };
        const QWidget& stage = teacher.lab().stage();
        teacher.tap("pen");
        teacher.touch(plot, {at(0.2), at(1), at(1.8)});
        teacher.touch(stage, {{100, 200}, {200, 200}});
        QCOMPARE(teacher.lab().experiment().time(), 0.0);
        QVERIFY(hasInkAt(teacher, plot, at(1.5)) && hasInkAt(teacher, stage, {150, 200}));
        teacher.tap("undoStroke");
        QVERIFY(hasInkAt(teacher, plot, at(1.5)) && !hasInkAt(teacher, stage, {150, 200}));
        teacher.tap("clearStrokes");
        QVERIFY(!hasInkAt(teacher, plot, at(1.5)));
        teacher.press(Qt::Key_Z, Qt::ControlModifier);

        teacher.lab().showParts({.enlarged = plot.objectName()});
        teacher.settle();
        QVERIFY(hasInkAt(teacher, plot, at(1.5)) && !hasInkAt(teacher, plot, at(1.9)));
    }

    void handsAreTalliedBeforeAndAfterAndKeptWithTheirStep() {
        Teacher teacher;
        teacher.user().openLesson("second-law");
        teacher.present();
        turnTo(teacher, "Easing off");
        teacher.tap("hands");
        QVERIFY(teacher.words().contains("It speeds up, but more gently"));
        const auto count = [&](const QString& name, int hands) {
            const auto& bar = teacher.get<ui::HandBar>(name);
            teacher.touch(bar, {{bar.xOf(hands), 10}});
        };
        count("beforeA", 14);
        teacher.tap("beforeA+");
        count("beforeC", 5);
        count("afterA", 3);
        teacher.tap("afterA-");
        count("afterC", 18);
        teacher.press(Qt::Key_PageDown);
        teacher.press(Qt::Key_H);
        QCOMPARE(teacher.get<ui::HandBar>("beforeA").caption(), "0");
        teacher.press(Qt::Key_PageUp);
        teacher.press(Qt::Key_H);
        QCOMPARE(teacher.get<ui::HandBar>("beforeA").caption(), "15 · 75%");
        QCOMPARE(teacher.get<ui::HandBar>("afterC").caption(), "18 · 90%");
        QCOMPARE(teacher.get<QLabel>("totals").text(), "Hands before discussion: 20, after: 20");
    }

    void twoScreensShareTheWorkAndLosingOneLosesNothing() {
        if (qEnvironmentVariableIsEmpty("WINDFALL_TWO_SCREENS")) {
            runWithTwoScreens();
            return;
        }
        Teacher teacher;
        tests::User& laptop = teacher.user();
        QScreen* projector = QGuiApplication::screens().at(1);
        laptop.window().move(projector->geometry().topLeft());
        laptop.openLesson("second-law");
        QCOMPARE(laptop.window().screen(), projector);
        teacher.present();
        turnTo(teacher, "Easing off");
        QCOMPARE(teacher.lens().geometry(), projector->geometry());
        QCOMPARE(teacher.lens().magnification(), 2.0);
        const QString answer = "Half the force gives half the acceleration";
        QVERIFY(laptop.get<QTextBrowser>("presenterNotes").toPlainText().contains(answer));
        QVERIFY(!teacher.words().contains(answer) && teacher.find("pen") == nullptr);

        laptop.click("showAnswer");
        seek(teacher, 1.5);
        laptop.click("pen");
        const auto& plot = teacher.get<ui::Plot>("velocity");
        const auto at = [&](double time) { return plot.graph().toScreen({time, 0.1}); };
        teacher.touch(plot, {at(1), at(1.9)});
        laptop.click("hands");
        teacher.tap("beforeB+");

        // With one of its menus open.
        laptop.click("barOnBoard");
        connect(teacher.get<QPushButton>("parts").menu(), &QMenu::aboutToShow, this,
                [projector] { emit qApp->screenRemoved(projector); });
        teacher.tap("parts");
        laptop.waitUntil([&] { return teacher.presentation().projector() == nullptr; });
        teacher.settle();
        QVERIFY(teacher.presentation().projector() == nullptr && laptop.find("presenterNotes") == nullptr);
        QCOMPARE(teacher.get<ui::HandBar>("beforeB").value(), 1);
        teacher.tap("hands");
        QCOMPARE(teacher.get<QLabel>("clock").text(), "1.500 s");
        QVERIFY(hasInkAt(teacher, plot, at(1.7)));

        emit qApp->screenAdded(projector);
        teacher.settle();
        QCOMPARE(teacher.lens().geometry(), projector->geometry());
        QVERIFY(hasInkAt(teacher, plot, at(1.7)));
        laptop.click("swapScreens");
        QCOMPARE(laptop.window().geometry(), projector->geometry());
        QCOMPARE(teacher.lens().geometry(), QGuiApplication::screens().at(0)->geometry());
    }
};

WINDFALL_SUITE(PresentTest)
#include "PresentTest.moc"
