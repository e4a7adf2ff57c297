// Faults that other simulations show in front of a class, each looked for in what the real window draws.

#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"
#include "tests/ui/Plotting.h"
#include "ui/controls/Track.h"
#include "ui/stage/Arrow.h"

#include <QLineEdit>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

QStringList figuresOf(const User& user, const QString& graph) {
    return legendOf(user, graph).figures();
}

void show(User& user, const QStringList& overlays) {
    for (const QString& words : overlays) {
        user.choose("show", {words});
    }
}

} // namespace

class ClassroomTest : public QObject {
    Q_OBJECT

private slots:
    void aHundredStepsAreOneSecondAtAnySpeed() {
        User user;
        for (const char* speed : {"0.1×", "4×"}) {
            user.openScene(freeFall);
            user.choose("speedMenu", {speed});
            for (int i = 0; i < 100; ++i) {
                QTest::mouseClick(&user.get("step"), Qt::LeftButton);
            }
            user.settle();
            QCOMPARE(user.text("clock"), "1.000 s");
            COMPARE_NEAR(10 - user.experiment().reading("ball.y"), 4.905, 1e-9);
        }
    }

    void theStopwatchCountsSimulatedTime() {
        User user;
        user.openScene(pendulum);
        user.choose("measure", {"Stopwatch"});
        user.choose("speedMenu", {"0.25×"});
        user.click("stopwatchPress");
        user.click("play");
        user.waitUntil([&] { return user.experiment().time() > 0.1; });
        user.click("nextEvent");
        user.click("nextEvent");
        user.click("stopwatchPress");
        user.click("step");
        QCOMPARE(user.text("stopwatchReading"), "2.153 s");
    }

    void readingsAreFreshWhilePaused() {
        User user;
        user.openScene(pushedCrate);
        show(user, {"Net force", "Acceleration"});
        user.slide("timeline", 1);
        user.slide("push", 100);
        for (const char* text :
             {"Push 100.0 N", "Net force 100.0 N", "Acceleration 2.00 m/s²", "Velocity 0.00 m/s"}) {
            VERIFY_SHOWS(user.stageText(), text);
        }
        QCOMPARE(user.experiment().reading("crate.x"), 0.0);
        QCOMPARE(user.text("clock"), "1.000 s");
    }

    void theAccelerationOnARampAgreesWithTheArrows() {
        User user;
        user.openScene(R"json({"format": 1, "bodies": [{"id": "ramp", "shape": "plane", "angle": 23.2},
          {"id": "block", "shape": "box", "width": 1, "height": 1, "angle": 23.2, "mass": 2,
           "x": "-0.5 * sin(23.2 * pi / 180)", "y": "0.5 * cos(23.2 * pi / 180)"}]})json");
        show(user, {"Acceleration"});
        VERIFY_SHOWS(user.stageText(), "Acceleration 3.86 m/s²");
        QPointF sum;
        for (const ui::Arrow& arrow : ui::forceArrows(user.picture(), 1, {}, 1)) {
            sum += arrow.vector;
        }
        COMPARE_NEAR(std::hypot(sum.x(), sum.y()), 2 * 9.81 * std::sin(23.2 * physics::radiansPerDegree),
                     1e-6);
        show(user, {"Components along the slope"});
        VERIFY_SHOWS(user.stageText(), "along 7.7 N");
    }

    void aBodyAtRestNeverShowsANetForce() {
        User user;
        user.openScene(pushedCrate);
        show(user, {"Net force"});
        user.set("grip", "0.1");
        user.click("play");
        for (int push = 0; push <= 40; push += 2) {
            user.slide("push", push);
            VERIFY_SHOWS(user.stageText(), "Net force 0 N");
        }
        QCOMPARE(user.experiment().reading("push"), 40.0);
    }

    void aRewindLeavesNothingBehind() {
        User user;
        user.openScene(pushedCrate);
        user.set("push", "100");
        user.choose("measure", {"Light gates"});
        user.slide("timeline", 1);
        const QStringList text = user.stageText();
        const QStringList energy = figuresOf(user, "energy");
        user.slide("timeline", 2);
        user.set("mass", "20");
        user.slide("timeline", 4);
        QVERIFY(user.stageText() != text);
        user.slide("timeline", 1);
        QCOMPARE(user.stageText(), text);
        QCOMPARE(figuresOf(user, "energy"), energy);
        QCOMPARE(user.get("mass").findChild<QLineEdit*>()->text(), "50 kg");
    }

    void resetAllIsAFreshStart() {
        User user;
        user.openScene(pushedCrate);
        const QImage fresh = user.window().grab().toImage();
        user.set("push", "100");
        show(user, {"Trails", "Grid"});
        for (const char* tool : {"Stopwatch", "Tape", "Zero of height"}) {
            user.choose("measure", {tool});
        }
        user.choose("speedMenu", {"4×"});
        user.choose("graphs", {"Energy bars"});
        for (const char* button : {"stopwatchPress", "slope", "step", "keep", "reset"}) {
            user.click(button);
        }
        QCOMPARE(user.window().grab().toImage(), fresh);
        user.choose("measure", {"Stopwatch"});
        user.click("step");
        QCOMPARE(user.text("stopwatchReading"), "0.000 s");
    }

    void velocityHasASignAndSpeedHasNone() {
        User user;
        user.openScene(QByteArray(stickyCarts).replace("\"vx\": 2", "\"vx\": -3"));
        plot(user, {"a", "Speed (m/s)"});
        VERIFY_SHOWS(user.stageText(), "Velocity −3.00 m/s");
        QCOMPARE(figuresOf(user, "a.speed\n"), QStringList{"3.00"});
    }

    void theTopAndTheLandingAreExact() {
        User user;
        user.openScene(shot);
        show(user, {"Acceleration"});
        user.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(user.text("clock"), "1.766 s");
        QCOMPARE(figuresOf(user, "position")[1], "15.29");
        VERIFY_SHOWS(user.stageText(), "Acceleration −9.81 m/s²");
        user.press(Qt::Key_Right, Qt::ControlModifier);
        QCOMPARE(user.text("clock"), "3.531 s");
        QCOMPARE(figuresOf(user, "position")[0], "35.31");
        VERIFY_SHOWS(user.stageText(), "ball: impact at 10.00 m/s across, −17.32 m/s up");
    }

    void typedValuesAreTakenAsGiven() {
        User user;
        user.openScene(QByteArray(shot).replace(R"(, "max": 30)", ""));
        for (const double launch : {100.0, 29.26, 0.0}) {
            user.set("launch", QString::number(launch));
            QCOMPARE(user.experiment().reading("ball.vx"), launch / 2);
        }
        user.openScene(freeFall);
        user.set("world.gravity", "0");
        user.slide("timeline", 2);
        QCOMPARE(user.experiment().reading("ball.y"), 10.0);
    }

    void aVelocityCanBeDraggedToZero() {
        User user;
        user.openScene(stickyCarts);
        const ui::Arrow arrow = ui::arrowsOf(user.picture(), 0, ui::arrowLengths(user.picture())).back();
        user.drag(*user.get<ui::StageView>().viewport(), arrow.tip(), arrow.tail + QPointF(2, -1));
        QCOMPARE(user.experiment().reading("a.speed"), 0.0);
    }

    void smallForcesAndAllConstantsCanBeRead() {
        User user;
        user.openScene(R"({"format": 1, "bodies": [
          {"id": "ball", "shape": "circle", "radius": 0.2, "mass": 5, "vx": 1, "linear_drag": 0.5, "kinetic_friction": 0.3}]})");
        show(user, {"Constants"});
        const QString all = user.stageText().join(" | ");
        for (const char* text :
             {"Weight 49.05 N", "0.50 N", "9.81 m/s²", " 0.3", "Drag = linear drag × speed"}) {
            QVERIFY2(all.contains(text), qPrintable(all));
        }
    }
};

WINDFALL_SUITE(ClassroomTest)
#include "ClassroomTest.moc"
