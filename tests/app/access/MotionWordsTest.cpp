#include "app/access/StageWords.h"
#include "app/stage/StageReader.h"
#include "physics/run/Simulation.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall;

namespace {

/// What is said of a scene at an instant. `scene` is its JSON without the outer braces and the format.
QString wordsAt(const QByteArray& scene, double time, app::Outlook outlook = {}) {
    const app::Json json = app::Json::parse(("{\"format\": 1, " + scene + "}").toStdString());
    const app::SceneFile file = app::readScene(app::JsonNode(json, "scene"));
    physics::Simulation simulation(file.scene);
    simulation.advanceTo(time);
    outlook.gravity = simulation.read("world.gravity");
    return app::describeStage(app::readStage(file), simulation.frame(), outlook)
        .join(u' ')
        .replace(QChar::Nbsp, u' ');
}

/// 20 kg, with 50 N of friction.
QByteArray crate(int push, int velocity) {
    return R"("world": {"gravity": 10},
        "bodies": [{"id": "ground", "shape": "plane"},
                   {"id": "crate", "label": "Crate", "shape": "box", "width": 1, "height": 1, "y": 0.5,
                    "mass": 20, "rotates": false, "vx": )" +
           QByteArray::number(velocity) + R"(}],
        "contacts": [{"id": "floor", "a": "crate", "b": "ground", "kinetic_friction": 0.25}],
        "forces": [{"id": "push", "body": "crate", "fx": )" +
           QByteArray::number(push) + "}]";
}

QByteArray ball(int across, int up) {
    return R"("world": {"gravity": 10}, "bodies": [{"id": "Ball", "shape": "point", "vx": )" +
           QByteArray::number(across) + R"(, "vy": )" + QByteArray::number(up) + "}]";
}

/// It goes round in pi seconds.
constexpr const char* whirl = R"("world": {"gravity": 0},
    "bodies": [{"id": "Puck", "shape": "point", "x": 2, "vy": 4}],
    "links": [{"id": "rod", "type": "rod", "a": "Puck", "b": [0, 0]}])";

constexpr const char* cars = R"("world": {"gravity": 0},
    "bodies": [{"id": "Red", "shape": "point", "vx": 10}, {"id": "Blue", "shape": "point", "vx": 7}],
    "forces": [{"id": "engine", "body": "Blue", "fx": 1}])";

} // namespace

class MotionWordsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void motionIsToldAsItIs_data() {
        QTest::addColumn<QByteArray>("scene");
        QTest::addColumn<double>("time");
        QTest::addColumn<QString>("words");
        QTest::newRow("held by friction") << crate(30, 0) << 1.0 << "Crate: at rest.";
        QTest::newRow("pushed") << crate(90, 0) << 3.0 << "Crate: speeds up to the right, at 6.00 m/s.";
        QTest::newRow("pulled") << crate(-90, 0) << 3.0 << "Crate: speeds up to the left, at 6.00 m/s.";
        QTest::newRow("about to go") << crate(90, 0) << 0.0
                                     << "Crate: at rest for an instant. Acceleration: points to the right.";
        QTest::newRow("balanced") << crate(50, 4) << 2.0
                                  << "Crate: moves to the right. The speed is steady, at 4.00 m/s.";
        QTest::newRow("sliding") << crate(0, -10) << 2.0
                                 << "Crate: moves to the left and slows down, at 5.00 m/s.";
        QTest::newRow("stopped") << crate(0, -10) << 4.5 << "Crate: at rest.";
        QTest::newRow("rising") << ball(0, 20) << 0.5 << "Ball: moves upwards and slows down, at 15.00 m/s.";
        QTest::newRow("top")
            << ball(0, 20) << 2.0
            << "Ball: at the highest point. Ball: at rest for an instant. Acceleration: points downwards.";
        QTest::newRow("falling") << ball(0, 20) << 2.5 << "Ball: moves downwards and speeds up, at 5.00 m/s.";
        QTest::newRow("climbing arc")
            << ball(3, 14) << 1.0
            << "Ball: moves up and to the right and slows down, at 5.00 m/s. The path curves clockwise.";
        QTest::newRow("top of an arc")
            << ball(3, 10) << 1.0
            << "Ball: at the highest point. Ball: moves to the right. The speed is 3.00 m/s, and at this "
               "instant it is not changing. The path curves clockwise.";
        QTest::newRow("falling arc")
            << ball(-5, 0) << 1.2
            << "Ball: moves down and to the left and speeds up, at 13.00 m/s. The path curves anticlockwise.";
        // Without gravity, the far side of a circle is no top.
        QTest::newRow("circle") << QByteArray(whirl) << physics::pi / 4
                                << "Puck: moves to the left. The speed is 4.00 m/s, and at this instant it "
                                   "is not changing. The path curves anticlockwise.";
        QTest::newRow("spin")
            << QByteArray(
                   R"("world": {"gravity": 0}, "bodies": [{"id": "Disc", "shape": "circle", "radius": 1, "omega": -3}])")
            << 1.0 << "Disc: rotates clockwise, at 3.00 rad/s.";
    }

    void motionIsToldAsItIs() {
        QFETCH(QByteArray, scene);
        QFETCH(double, time);
        QTEST(wordsAt(scene, time), "words");
    }

    void aMovingObserverSeesRelativeMotion() {
        QCOMPARE(wordsAt(cars, 1, {app::Disclosure::All, "Red"}),
                 "Seen from: Red. Red: at rest. Blue: moves to the left and slows down, at 2.00 m/s.");
        QCOMPARE(wordsAt(cars, 5, {app::Disclosure::All, "Blue"}),
                 "Seen from: Blue. Red: speeds up to the left, at 2.00 m/s. Blue: at rest.");
    }

    void aPlanSaysWhatUpMeans() {
        QVERIFY(wordsAt(whirl, 0, {.fromAbove = true})
                    .startsWith(
                        "Seen from above, so “up” is towards the top of the picture. Puck: moves upwards."));
    }

    void secretsAreKept() {
        QCOMPARE(wordsAt(cars, 1, {app::Disclosure::Names}), "On the stage: Red and Blue.");
        QCOMPARE(wordsAt(ball(0, 20), 0, {app::Disclosure::Outline}), "On the stage: Ball.");
        QCOMPARE(wordsAt(ball(0, 20), 2, {app::Disclosure::Outline}), "On the stage: Ball.");
        // A push that grows the speed and one that only keeps it sound the same.
        QCOMPARE(wordsAt(crate(90, 4), 1, {app::Disclosure::Outline}), "Crate: moves to the right.");
        QCOMPARE(wordsAt(crate(50, 4), 1, {app::Disclosure::Outline}), "Crate: moves to the right.");
    }

    void aCrowdIsCounted() {
        QByteArrayList bodies;
        for (int i = 0; i < 100; ++i) {
            bodies << QStringLiteral(R"({"id": "b%1", "shape": "circle", "radius": 0.1, "x": %1, "vy": %2})")
                          .arg(i)
                          .arg(i % 4 == 0 ? 1 : 0)
                          .toUtf8();
        }
        QCOMPARE(wordsAt(R"("world": {"gravity": 0}, "bodies": [)" + bodies.join(',') + "]", 0.5),
                 "Bodies in motion: 25 of 100.");
    }

    void aSoftBodyIsToldByItsCentre() {
        QCOMPARE(
            wordsAt(R"("world": {"gravity": 0}, "soft_bodies": [{"id": "Rope", "shape": "chain", "vy": -5}])",
                    0.5),
            "Rope, centre of mass: moves downwards. The speed is 5.00 m/s.");
    }

    void numbersFollowTheLocale() {
        QLocale::setDefault(QLocale(QLocale::German));
        const QString words = wordsAt(crate(90, 0), 3);
        initTestCase();
        QVERIFY2(words.endsWith("6,00 m/s."), qPrintable(words));
    }
};

WINDFALL_SUITE(MotionWordsTest)
#include "MotionWordsTest.moc"
