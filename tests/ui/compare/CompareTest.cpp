#include "app/compare/Comparison.h"
#include "app/compare/Ghosts.h"
#include "app/compare/Starters.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"
#include "tests/ui/Inspection.h"
#include "tests/ui/access/Audit.h"
#include "tests/ui/compare/Measurer.h"
#include "ui/charts/Legend.h"
#include "ui/charts/Plot.h"
#include "ui/compare/DataPlot.h"
#include "ui/editor/Document.h"
#include "ui/editor/SandboxScreen.h"
#include "ui/lab/Lab.h"

#include <QClipboard>
#include <QComboBox>
#include <QGuiApplication>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

const char* const thrown = R"({"format": 1, "stage": {"seconds": 1},
    "bodies": [{"id": "ball", "label": "Ball", "shape": "circle", "radius": 0.05, "y": 2, "vx": 1}]})";

/// Under a gravity of 8 m/s², and faster across than the scene's.
QByteArray flight() {
    return tableOf("x (m)\ty (m)", 0.8, 9,
                   {[](double t) { return 1.5 * t; }, [](double t) { return 2 - 4 * t * t; }});
}

const app::Measurements& all(Measurer& user) {
    return user.run().comparison().all();
}

void bring(Measurer& user, const QByteArray& table) {
    user.drop(table);
    user.accept();
}

bool isNear(physics::Vec2 one, physics::Vec2 other) {
    return std::hypot(one.x - other.x, one.y - other.y) < 1e-6;
}

} // namespace

class CompareTest : public QObject {
    Q_OBJECT

private slots:
    void droppedDataIsOnTheGraphAndTheStageInStepWithTime() {
        Measurer user;
        user.openScene(thrown);
        bring(user, flight());
        QCOMPARE(all(user).at(0).quantity, "ball.x");
        QCOMPARE(all(user).at(1).quantity, "ball.y");
        auto& plot = user.get<ui::Plot>("position");
        QCOMPARE(plot.measured().size(), 2U);
        QCOMPARE(plot.measured().back().within({0, 1}, 100).back(), QPointF(0.8, 2 - 4 * 0.64));
        for (const double time : {0.5, 0.2}) {
            user.experiment().seek(time);
            user.settle();
            const std::vector<app::Ghost> ghosts = app::ghostsOf(user.experiment());
            QCOMPARE(ghosts.size(), 1U);
            QVERIFY(isNear(ghosts.front().position, {1.5 * time, 2 - 4 * time * time}));
            QCOMPARE(std::ssize(ghosts.front().trail), std::lround(10 * time) + 1);
        }
        VERIFY_SHOWS(user.stageText(), "Measured");
        QCOMPARE(plot.parentWidget()->findChild<ui::Legend*>()->measured().back().second, "1.84");
    }

    void aVelocityMovesAGhostAndAnAccelerationGetsAGraph() {
        Measurer user;
        user.openScene(thrown);
        bring(user, tableOf("v (m/s)", 0.8, 9, {[](double t) { return -8 * t; }}));
        bring(user, tableOf("a (m/s^2)", 0.8, 9, {[](double) { return -80; }}));
        user.experiment().seek(0.5);
        user.settle();
        QVERIFY(isNear(app::ghostsOf(user.experiment()).at(0).position, {0.5, 1}));
        QVERIFY(user.get<ui::Plot>("ball.ay\n").graph().y.min <= -80);

        user.click("adjust");
        user.get<QComboBox>("series").setCurrentIndex(1);
        user.get<QComboBox>("tie").setCurrentIndex(0);
        user.press(Qt::Key_Escape);
        QVERIFY(!user.find("ball.ay\n"));
        VERIFY_SAYS(user.get("measured").accessibleName(), "Not compared with anything here: a");
    }

    void everyAdjustmentCanBeUndone() {
        Measurer user;
        user.openScene(thrown);
        bring(user, tableOf("fallen (m)", 1, 11,
                            {[](double t) { return t < 0.2 ? 0 : 4.905 * (t - 0.2) * (t - 0.2); }}));
        const app::Measurements imported = all(user);
        user.click("adjust");
        auto& plot = user.get<ui::DataPlot>("dataPlot");
        user.drag(plot, {plot.xOf(0), 100}, {plot.xOf(0.15), 100});
        user.enter("trimTo", "0.8");
        QCOMPARE(all(user).front().size(), 7U);
        user.click("startAtZero");
        user.waitUntil([&] { return user.get("lineUp").isEnabled(); });
        user.click("lineUp");
        QVERIFY(std::abs(all(user).front().valueAt(0.5).value_or(0) - (2 - 4.905 * 0.25)) < 1e-9);
        user.enter("zeroShift", "3");
        user.enter("timeShift", "0");
        user.tick("flip");
        QCOMPARE(all(user).front().valueAt(0.7).value_or(0), 3 + 4.905 * 0.25);

        user.click("derive");
        QCOMPARE(all(user).at(1).quantity, "ball.vy");
        QCOMPARE(all(user).at(1).valueAt(0.7).value_or(0), 4.905);
        user.click("removeSeries");
        user.click("asImported");
        QVERIFY(all(user) == imported);
        user.click("removeSeries");
        QVERIFY(all(user).empty());
        user.get("undoAdjusting").setFocus();
        for (int steps = 0; steps < 10; ++steps) {
            user.press(Qt::Key_Z, Qt::ControlModifier);
        }
        QVERIFY(all(user) == imported);
    }

    void leavingAsksAndTheSavedSceneOpensWhole() {
        Measurer user;
        user.click("playground apple");
        user.set("gravity", "8");
        QGuiApplication::clipboard()->setText(
            tableOf("height (cm)", 0.4, 5, {[](double t) { return 250 - 400 * t * t; }}));
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.accept();
        const app::Series points = all(user).at(0).points();
        QCOMPARE(points.values.front(), 2.5);
        user.click("reset");
        QCOMPARE(all(user).size(), 1U);
        user.set("gravity", "8");
        QVERIFY(!user.window().close());
        user.click("stay");
        user.click("home");
        user.click("saveFirst");
        user.answerDialog(user.beside("mine.windfall"));
        QVERIFY(user.find("playground apple"));

        user.window().showScene(user.beside("mine.windfall"));
        user.settle();
        QVERIFY(all(user).at(0).points() == points);
        QCOMPARE(user.experiment().reading("gravity"), 8.0);
        QCOMPARE(user.get<ui::Plot>("height").measured().size(), 1U);
        user.click("home");
        QVERIFY(user.find("playground apple"));
    }

    void theSandboxKeepsMeasurementsThroughItsEdits() {
        Measurer user;
        user.click("playground projectile");
        bring(user, flight());
        user.choose("more", {"Open in sandbox"});
        auto& sandbox = user.get<ui::SandboxScreen>();
        QVERIFY(sandbox.hasUnsavedWork());
        user.waitUntil([&] { return user.experiment().comparison().shown().size() == 2; });
        sandbox.document().select({"ball"});
        user.press(Qt::Key_Delete);
        user.waitUntil([&] { return user.experiment().comparison().shown().empty(); });
        QCOMPARE(all(user).size(), 2U);
        user.press(Qt::Key_Z, Qt::ControlModifier);
        user.waitUntil([&] { return user.experiment().comparison().shown().size() == 2; });

        QGuiApplication::clipboard()->setText(flight());
        user.press(Qt::Key_V, Qt::ControlModifier);
        user.accept();
        QCOMPARE(sandbox.document().draft().measurements()->size(), 4U);
        user.click("undo");
        QCOMPARE(all(user).size(), 2U);
        user.click("saveMeasurements");
        user.answerDialog(user.beside("built.windfall"));
        QCOMPARE(app::readSceneFile(user.beside("built.windfall")).measurements->size(), 2U);
    }

    void aLessonHidesThemWhileItKeepsASecret() {
        Measurer user;
        user.openLesson("free-fall");
        auto& lab = user.get<ui::Lab>();
        lab.withholdInstruments(true);
        user.drop(flight());
        VERIFY_SAYS(user.text("notice"), "must wait");
        lab.withholdInstruments(false);
        bring(user, flight());
        QCOMPARE(user.experiment().comparison().shown().size(), 2U);
        lab.setLock("Predict first");
        QVERIFY(user.experiment().comparison().shown().empty() && !user.find("measurements"));
        lab.setLock({});
        user.click("home");
        user.click("discard");
        QVERIFY(user.find("playground apple"));
    }

    void aLongRecordingIsDrawnByTheColumn() {
        Measurer user;
        user.openScene(thrown);
        bring(user, tableOf("y (m)", 60, 20'001, {[](double t) { return std::sin(t); }}));
        const auto& plot = user.get<ui::Plot>("position");
        QVERIFY(plot.graph().x.max >= 60);
        QVERIFY(std::ssize(plot.measured().at(0).within(plot.graph().view.time, plot.width())) <=
                2L * plot.width());
    }

    void aChangeOfLanguageKeepsThem() {
        Measurer user;
        user.startWith(flight(), "fall");
        user.window().switchLanguage("en");
        user.settle();
        QCOMPARE(user.experiment().comparison().shown().size(), 2U);
        QVERIFY(!user.window().close());
    }

    void onlyTablesAreTakenForTables() {
        Measurer user;
        user.drop(thrown, "scene.txt");
        user.waitUntil([&] { return user.find<ui::Lab>() != nullptr; });
        QVERIFY(!app::isTableFile(WINDFALL_SOURCE_DIR "/tests/formats/scene-1-measured.windfall"));
    }

    void everyPageFitsASmallProjectorAndTakesKeys() {
        Measurer user({1024, 768});
        const auto verifyFits = [&] {
            user.settle();
            QCOMPARE(faultsIn(user.window()).join("; "), "");
            QCOMPARE(faultsOfNames(user.window()).join("; "), "");
            QCOMPARE(faultsOfFocus(Typist(user)).join("; "), "");
            QCOMPARE(user.get<ui::Screen>().size(), QSize(1024, 768));
        };
        user.click("yourMeasurements");
        verifyFits();
        user.click("exampleMeasurements");
        verifyFits();
        user.click("starter fall");
        user.waitUntil([&] { return user.find("measurements") != nullptr; });
        verifyFits();
        user.click("adjust");
        verifyFits();
        user.click("taskCurve");
        user.result("Acceleration");
        verifyFits();
        user.click("taskModel");
        user.click("findValues");
        user.result("Gravity");
        verifyFits();
    }
};

WINDFALL_SUITE(CompareTest)
#include "CompareTest.moc"
