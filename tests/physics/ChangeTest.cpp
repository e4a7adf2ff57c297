#include "tests/physics/Experiment.h"

namespace windfall::tests {

class ChangeTest : public QObject {
    Q_OBJECT

    const std::string m_crate = R"("parameters": [{"id": "start"}, {"id": "effort", "max": 500}],
        "bodies": [{"id": "floor", "shape": "plane"}, {"id": "crate", "shape": "box", "width": 1, "height": 1, "x": "start", "y": 0.5, "mass": 50}],
        "forces": [{"id": "push", "body": "crate", "fx": "effort"}])";

private slots:
    void aSliderActsAtOnceAndMovesNothing() {
        Experiment crate(m_crate, {{"crate.vx", 1}});
        crate.runTo(2).simulation().set("effort", 100);
        crate.expect("crate.ax", 2).expect("crate.x", 2).expect("crate.vx", 1).runTo(3).expect("crate.vx", 3);
    }

    void aChangeOfMassIsOutsideWork() {
        Experiment(m_crate + R"(, "changes": [{"time": 1, "set": "crate.mass", "to": 80}])",
                   {{"crate.vx", 2}})
            .runTo(1)
            .expect("world.work", 30 * (2 + 0.5 * g))
            .expect("crate.inertia", 80.0 / 6)
            .expect("world.thermal", 0);
    }

    void aBodyThatGrowsIsLiftedClear() {
        Experiment crate(m_crate);
        crate.simulation().set("crate.height", 3);
        crate.runTo(1).expect("crate.y", 1.5).expect("world.work", 50 * g);
    }

    void aLengthLeftOutStaysAsItStarted() {
        Experiment(
            R"("bodies": [{"id": "bob", "shape": "point", "y": -1}], "links": [{"id": "coil", "type": "spring", "a": "bob", "b": [0, 0], "stiffness": 20}],
            "changes": [{"time": 0.3, "set": "coil.damping", "to": 9}])")
            .runTo(20)
            .expect("coil.length", 1)
            .expect("bob.y", -1 - g / 20);
    }

    void aRefusedChangeChangesNothing() {
        Experiment crate(m_crate, {{"effort", 50}});
        crate.runTo(1);
        QVERIFY_THROWS_EXCEPTION(physics::Error, crate.simulation().set("effort", 501));
        crate.runTo(2).expect("crate.vx", 2);
    }

    void onlyStartingValuesRestartTheRun() {
        Experiment crate(m_crate);
        const physics::Scene& scene = crate.simulation().scene();
        QVERIFY(scene.restartsRun("start") && scene.restartsRun("crate.vy"));
        QVERIFY(!scene.restartsRun("effort") && !scene.restartsRun("crate.mass"));
    }

    void theHandLiftsAndLetsGo() {
        Experiment crate(m_crate);
        crate.simulation().grab("crate");
        crate.simulation().moveHand({0, 2.5});
        crate.runTo(2)
            .expect("crate.y", 2.5)
            .expect("world.work", 100 * g)
            .expect("crate.hand.world.fy", 50 * g);
        crate.simulation().release();
        crate.runTo(2.5).expect("crate.vy", -g / 2);
    }

    void aBodyCannotBePlacedInsideAnother() {
        Experiment crate(m_crate);
        crate.simulation().place("crate", {3, 0.1}, {2, 0});
        crate.runTo(1).expect("crate.y", 0.5).expect("crate.x", 5).expect("world.work", 100);
    }

    void aSupportThatJumpsDoesWork() {
        Experiment(
            R"("bodies": [{"shape": "plane", "drive_y": "t < 1 ? 0 : 0.05"}, {"id": "ball", "shape": "circle", "radius": 0.2, "y": 0.2}])")
            .runTo(2)
            .expect("ball.y", 0.25)
            .expect("world.work", 0.05 * g);
    }

    void anObserverSeesBothSidesOfAJump() {
        Experiment crate(m_crate, {{"crate.y", 1.5}});
        std::vector<double> velocities;
        crate.simulation().advanceTo(
            1, [&](const physics::Simulation& at) { velocities.push_back(at.read("crate.vy")); });
        QCOMPARE(velocities.size(), 2U);
        QCOMPARE(velocities[0], -std::sqrt(2 * g));
        QCOMPARE(velocities[1], 0.0);
    }
};

WINDFALL_SUITE(ChangeTest)

} // namespace windfall::tests

#include "ChangeTest.moc"
