#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/User.h"
#include "ui/lessons/Note.h"
#include "ui/lessons/boards/ForceCanvas.h"
#include "ui/lessons/boards/GraphPad.h"

#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTableWidget>
#include <QTest>

using namespace windfall;

namespace {

/// Takes the sample lesson, whose ball is thrown up at 20 m/s where g is 10 m/s².
class Pupil : public tests::User {
public:
    explicit Pupil(int step)
        : User({1366, 768},
               app::Course{
                   {{"unit", "Unit", {app::readLesson(WINDFALL_SOURCE_DIR "/tests/app/lessons/boards")}}}}) {
        openLesson("boards");
        pressTimes(Qt::Key_PageDown, step);
    }

    void pressTimes(Qt::Key key, int times) {
        for (int i = 0; i < times; ++i) {
            press(key);
        }
    }

    void comeBackLater() {
        relaunch();
        openLesson("boards");
    }

    /// To its end, without waiting for it to play.
    void finishRun() {
        click("restart");
        experiment().player().seek(100);
        waitUntil([this] { return experiment().snapshot().ended; });
        settle();
    }

    [[nodiscard]] QString verdict() const { return get("feedback").findChild<QLabel*>("heading")->text(); }
};

} // namespace

class BoardsTest : public QObject {
    Q_OBJECT

private slots:
    void aSketchStaysUnderTheRealCurve() {
        Pupil pupil(0);
        auto& pad = pupil.get<ui::GraphPad>();
        QVERIFY(!pupil.get("primary").isEnabled() && !pupil.get("play").isEnabled());
        pupil.drag(pad, pad.toScreen(0, 0.3), pad.toScreen(50, 0.3));
        pupil.press(Qt::Key_Return);
        QCOMPARE(pupil.verdict(), "Keep drawing");
        pupil.drag(pad, pad.toScreen(50, 0.3), pad.toScreen(120, 0.3));
        pupil.pressTimes(Qt::Key_Return, 2);

        pupil.comeBackLater();
        QCOMPARE(pupil.text("title"), "Watch it");
        QCOMPARE(pupil.get<ui::GraphPad>().guide(), app::Trace(app::traceColumns, 0.3));
        pupil.finishRun();
        QCOMPARE(pupil.verdict(), "Not what you predicted");
    }

    void aGraphIsSketchedByKeysAlone() {
        Pupil pupil(0);
        pupil.press(Qt::Key_Left);
        // There are four stops on each side of the mark, and one more just after it.
        for (int stop = 1; stop <= 9; ++stop) {
            pupil.press(Qt::Key_Right);
            pupil.pressTimes(Qt::Key_Down, stop == 5 ? 0 : 3);
        }
        pupil.pressTimes(Qt::Key_Return, 2);
        pupil.finishRun();
        QCOMPARE(pupil.verdict(), "Just as you predicted");
    }

    void forcesAreDrawnByPointerOrKeys() {
        Pupil pupil(2);
        pupil.waitUntil([&] { return pupil.experiment().time() == 1; });
        auto& canvas = pupil.get<ui::ForceCanvas>();
        pupil.click("weight");
        pupil.drag(canvas, canvas.toScreen(canvas.arrows()[0].vector), canvas.toScreen({0.9, 0}));
        pupil.press(Qt::Key_Return);
        QCOMPARE(pupil.verdict(), "Think again");
        pupil.pressTimes(Qt::Key_Right, 6);
        pupil.click("motion");
        pupil.press(Qt::Key_Return);
        QCOMPARE(pupil.verdict(), "Think again");
        QVERIFY(!pupil.get("play").isEnabled());
        pupil.press(Qt::Key_Delete);
        pupil.press(Qt::Key_Return);
        QCOMPARE(pupil.verdict(), "Those are the forces");
        QVERIFY(pupil.get("play").isEnabled());
    }

    void rankedCasesRunSideBySide() {
        Pupil pupil(3);
        for (const char* place : {"fast-1", "light-2", "heavy-3", "primary"}) {
            pupil.click(place);
        }
        QCOMPARE(pupil.verdict(), "Think again");
        pupil.click("heavy-2");
        pupil.click("primary");
        QCOMPARE(pupil.verdict(), "That’s the order");
        pupil.experiment().seek(5);
        pupil.waitUntil([&] { return pupil.text("heavy-result") == u"Place 2: 4\u00a0s"; });
        QCOMPARE(pupil.text("fast-result"), "");
        pupil.finishRun();
        pupil.waitUntil([&] { return pupil.text("fast-result") == u"Place 1: 6\u00a0s"; });
    }

    void aMatchIsScoredWhenTheRunEnds() {
        Pupil pupil(4);
        const double wanted = std::round(60 * pupil.get<ui::GraphPad>().guide().front());
        pupil.set("launch", QString::number(wanted + 3));
        pupil.finishRun();
        QCOMPARE(pupil.verdict(), "Score 80. You need 95.");
        pupil.set("launch", QString::number(wanted));
        pupil.finishRun();
        QCOMPARE(pupil.verdict(), "Matched: score 100 of 100");
    }

    void aWalkerIsLedByPointerOrKeys() {
        Pupil pupil(5);
        const auto place = [&] { return pupil.experiment().reading("walker.x"); };
        QWidget* stage = pupil.get<ui::StageView>().viewport();
        const QPoint two = pupil.picture().camera.toScreen({2, 1}).toPoint();
        QTest::mousePress(stage, Qt::LeftButton, {}, two);
        pupil.waitUntil([&] { return pupil.find("feedback") != nullptr; });
        QTest::mouseRelease(stage, Qt::LeftButton, {}, two);
        QVERIFY(std::abs(place() - 2) < 0.02);
        QVERIFY(pupil.verdict().startsWith("Score"));

        // The next walk starts from the start.
        pupil.click("primary");
        pupil.waitUntil(
            [&] { return pupil.experiment().snapshot().playing && pupil.experiment().time() > 0.3; });
        QCOMPARE(place(), 0.0);
        pupil.press(Qt::Key_Right);
        pupil.waitUntil([&] { return place() > 0.2; });
    }

    void aPracticalIsKeptAndReadOffItsLine() {
        Pupil pupil(6);
        pupil.click("noise");
        for (const char* launch : {"10", "15"}) {
            pupil.set("launch", launch);
            pupil.finishRun();
        }
        QVERIFY(!pupil.get("answer").isEnabled());
        pupil.comeBackLater();
        QCOMPARE(pupil.get<QTableWidget>().item(1, 2)->text(), "3.00");

        // A run whose setting changes on the way is no trial.
        pupil.click("noise");
        pupil.press(Qt::Key_Right);
        pupil.experiment().apply(app::SetValue{"world.gravity", 20});
        pupil.experiment().player().seek(100);
        pupil.waitUntil([&] { return pupil.text("status").contains("not recorded"); });
        pupil.experiment().apply(app::SetValue{"world.gravity", 10});
        pupil.finishRun();
        QCOMPARE(pupil.text("primary"), "Fit a line");
        pupil.press(Qt::Key_Return);
        QCOMPARE(pupil.text("status"), "Slope 5\u00a0m/s², intercept 0.0\u00a0m/s");
        pupil.type("10");
        QCOMPARE(pupil.verdict(), "That’s right");
        pupil.comeBackLater();
        QCOMPARE(pupil.get<QLineEdit>("answer").text(), "10");
        QCOMPARE(pupil.get<QTableWidget>().rowCount(), 3);
    }

    void noBoardMakesTheWindowGrow() {
        tests::User user({1024, 768});
        user.openLesson("drag");
        for (int step = 1; step < 9; ++step) {
            user.press(Qt::Key_PageDown);
            QCOMPARE(user.window().size(), QSize(1024, 768));
        }
    }

    void ownWordsSurviveLeavingHalfWay() {
        Pupil pupil(7);
        QTest::keyClicks(&pupil.get("words"), "Its <b>weight</b> still");
        pupil.comeBackLater();
        QCOMPARE(pupil.get<QPlainTextEdit>().toPlainText(), "Its <b>weight</b> still");
        pupil.press(Qt::Key_Return, Qt::ControlModifier);
        QVERIFY(pupil.verdict().startsWith("Kept"));
    }
};

WINDFALL_SUITE(BoardsTest)
#include "BoardsTest.moc"
