#include "tests/physics/Experiment.h"
#include "tests/scenes/Audit.h"

namespace windfall::tests {

class FallbackTest : public QObject {
    Q_OBJECT

private slots:
    void painlevesParadoxIsPassedAndExactnessReturns() {
        // A slanting stick slides on its tip with so much friction that no finite force can hold it up.
        Experiment stick(
            R"~("bodies": [{"shape": "plane", "kinetic_friction": 3}, {"id": "stick", "shape": "box", "width": 2, "height": 0.01,
            "angle": 60, "y": "sin(pi / 3) + 0.005 * cos(pi / 3)", "vx": -4}], "impulses": [{"body": "stick", "jy": 5, "time": 8}])~");
        const Audit audit(stick.simulation(), 7, 200);
        QVERIFY(stick.simulation().approximate());
        QCOMPARE_LT(audit.ledgerDrift, 1e-4);
        QCOMPARE_LT(audit.heatFall, 1e-9);
        stick.expect("stick.speed", 0).expect("stick.y", 0.005);
        // Between its own steps, an impulse solver would be off by millimetres.
        stick.simulation().advanceTo(8.30037);
        stick.expect("stick.y", 0.005 + 5 * 0.30037 - g / 2 * 0.30037 * 0.30037);
    }

    void aFormulaThatChattersIsCarriedThrough() {
        Experiment cruise(
            R"("world": {"gravity": 0}, "bodies": [{"id": "car", "shape": "point", "linear_drag": 1}],
            "forces": [{"body": "car", "fx": "car.vx < 2 ? 6 : 0"}])");
        QCOMPARE_LT(Audit(cruise.simulation(), 1.5, 50).ledgerDrift, 1e-4);
        QVERIFY(cruise.simulation().approximate());
        cruise.expect("car.vx", 2, 0.01);
    }

    void aLevelTautLineHasNoExactAnswer() {
        Experiment lamp(R"("bodies": [{"id": "lamp", "shape": "point"}],
            "links": [{"type": "rod", "a": "lamp", "b": [-1, 0]}, {"type": "rod", "a": "lamp", "b": [1, 0]}])");
        lamp.simulation().advanceTo(0.3);
        QVERIFY(lamp.simulation().approximate());
        lamp.expect("lamp.y", 0, 0.005);
    }

    void impulseStepsAloneGetSchoolProblemsNearlyRight() {
        Experiment all(R"("world": {"solver": "fast"}, "bodies": [{"shape": "plane"},
            {"id": "block", "shape": "box", "width": 1, "height": 0.2, "y": 0.1, "vx": 3, "kinetic_friction": 0.3},
            {"id": "ball", "shape": "circle", "radius": 0.1, "x": -3, "y": 2.1, "restitution": 0.5}, {"id": "bob", "shape": "point", "x": 1, "y": 9}],
            "links": [{"type": "rod", "a": "bob", "b": [0, 9]}])");
        all.simulation().advanceTo(1.5 * std::sqrt(4 / g));
        all.expect("ball.y", 0.6, 0.01);
        QCOMPARE_LT(Audit(all.simulation(), 4, 50).ledgerDrift, 1e-4);
        all.expect("block.x", 9 / (0.6 * g), 0.003)
            .expect("block.ay", 0, 1e-3)
            .expect("bob.kinetic + bob.potential", 9 * g, 1e-4);
    }

    void aSlightOverlapIsPartedWithoutAKick() {
        Experiment(
            R"("bodies": [{"shape": "plane"}, {"id": "a", "shape": "box", "width": 1, "height": 1, "y": 0.499},
            {"id": "b", "shape": "box", "width": 1, "height": 1, "x": 0.998, "y": 0.5}])")
            .runTo(1)
            .expect("b.x - a.x", 1)
            .expect("a.y", 0.5)
            .expect("world.kinetic", 0);
    }

    void whatCannotGoOnStopsWithItsCause_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("words");
        const QString pushed =
            R"("bodies": [{"id": "a", "shape": "point"}], "forces": [{"id": "f", "body": "a", "fx": "%1"}])";
        QTest::newRow("no number") << pushed.arg("sqrt(1 - t)")
                                   << "f.fx: The formula gives no finite number at t = 1 s";
        QTest::newRow("runaway") << pushed.arg("1 + a.vx^2") << "t = 1.5708";
        QTest::newRow("too stiff") << pushed.arg("1 - 1e20 * a.x") << "too fast to follow";
        QTest::newRow("deep overlap")
            << R"("bodies": [{"id": "a", "shape": "plane"}, {"id": "b", "shape": "circle", "radius": 1}])"
            << "“a” and “b” overlap by 1 m";
        QTest::newRow("rods too short")
            << R"("bodies": [{"id": "a", "shape": "point"}], "links": [{"type": "rod", "a": "a", "b": [-2, 1], "length": 1},
            {"type": "rod", "a": "a", "b": [2, 1], "length": 1}])"
            << "so that this link fits";
    }

    void whatCannotGoOnStopsWithItsCause() {
        QFETCH(QString, members);
        QFETCH(QString, words);
        const QString message = refusalOf(members.toStdString(), 3);
        QVERIFY2(message.contains(words), qPrintable(message));
    }
};

WINDFALL_SUITE(FallbackTest)

} // namespace windfall::tests

#include "FallbackTest.moc"
