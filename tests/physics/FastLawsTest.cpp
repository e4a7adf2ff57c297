#include "tests/physics/FastRun.h"

namespace windfall::tests {

/// The fast solver on problems with closed forms. Each is run alone, where the solver has time for fine
/// steps, and beside a crowd, where it has none.
class FastLawsTest : public QObject {
    Q_OBJECT

    /// `bodies` comes after a floor. The bystanders only make the scene large.
    static std::string sceneOf(const std::string& bodies, const std::string& rest = {},
                               const std::string& floor = {}) {
        QFETCH_GLOBAL(int, bystanders);
        std::string others;
        for (int index = 0; index < bystanders; ++index) {
            others += R"(, {"shape": "point", "fixed": true})";
        }
        return R"("world": {"solver": "fast"}, "bodies": [{"id": "floor", "shape": "plane")" + floor + "}, " +
               bodies + others + "]" + rest;
    }

    /// Errors of a first-order method go with the step, which is 16 times as long in a crowd.
    static double within(double alone) {
        QFETCH_GLOBAL(int, bystanders);
        return bystanders == 0 ? alone : 16 * alone;
    }

private slots:
    void initTestCase_data() {
        QTest::addColumn<int>("bystanders");
        QTest::newRow("alone") << 0;
        QTest::newRow("in a crowd") << 400;
    }

    void aThrowFollowsTheParabolaBetweenStepsToo() {
        FastRun(sceneOf(R"({"id": "ball", "shape": "circle", "radius": 0.1, "y": 5, "vx": 3, "vy": 4})"))
            .playTo(1.2345)
            .expect("ball.x", 3 * 1.2345)
            .expect("ball.y", 5 + 4 * 1.2345 - g / 2 * 1.2345 * 1.2345)
            .expect("ball.vy", 4 - g * 1.2345)
            .expect("ball.ay", -g)
            .expect("world.thermal", 0, 1e-4);
    }

    void frictionHoldsUpToTheStaticLimitAndThenIsKinetic() {
        const auto pushedWith = [](const std::string& newtons) {
            return FastRun(sceneOf(
                R"({"id": "box", "shape": "box", "width": 1, "height": 0.4, "y": 0.2, "mass": 2,
                    "static_friction": 0.5, "kinetic_friction": 0.3})",
                R"(, "forces": [{"body": "box", "from": 0.5, "fx": )" + newtons + "}]"));
        };
        pushedWith("9").playTo(2).expect("box.x", 0, within(1e-4)).expect("box.friction.floor.fx", -9, 1e-3);
        pushedWith("12")
            .playTo(2)
            .expect("box.ax", 6 - 0.3 * g, 1e-3)
            .expect("box.normal.floor.fy", 2 * g, 1e-3)
            .expect("box.vx", 1.5 * (6 - 0.3 * g), within(1e-3))
            .expect("world.thermal / box.x", 0.3 * 2 * g, within(1e-3));
    }

    void aDiscRollsDownASlopeAndRollingResistanceSlowsIt() {
        const std::string disc =
            R"~({"id": "disc", "shape": "circle", "radius": 0.2, "y": "0.2 / cos(pi / 6)",
                                     "kinetic_friction": 1, "rolling_resistance": 0.1})~";
        const double acceleration = g * (sinDegrees(30) - 0.1 * cosDegrees(30)) / 1.5;
        FastRun(sceneOf(disc, {}, R"(, "angle": -30)"))
            .playTo(2)
            .expect("disc.speed", 2 * acceleration, within(3e-4))
            .expect("disc.omega * 0.2 / disc.speed", -1, 1e-3);
    }

    void anAtwoodMachineHasItsTension() {
        FastRun(
            sceneOf(
                R"({"id": "a", "shape": "point", "mass": 3, "y": 20}, {"id": "b", "shape": "point", "x": 1, "y": 20})",
                R"(, "links": [{"id": "rope", "type": "pulley", "a": "a", "b": "b", "over": [[0, 40], [1, 40]]}])"))
            .playTo(1.5)
            .expect("b.vy", 1.5 * g / 2, 1e-4)
            .expect("rope.tension", 1.5 * g, 1e-3);
    }

    void aPendulumKeepsItsHeightToAMillimetreOverTenSwings() {
        FastRun swing(sceneOf(R"({"id": "bob", "shape": "point", "x": 1, "y": 5})",
                              R"(, "links": [{"type": "rod", "a": "bob", "b": [0, 5]}])"));
        // The period from level is 4·K(½)·√(L/g).
        swing.playTo(10 * 4 * std::comp_ellint_1(std::sqrt(0.5)) / std::sqrt(g))
            .expect("bob.x", 1, within(1e-4))
            .expect("(bob.kinetic + bob.potential) / 9.81 - 5", 0, 1e-3);
    }

    void aSpringTooStiffForTheUsualStepIsFollowed() {
        FastRun stiff(sceneOf(
            R"({"id": "load", "shape": "point", "y": 4.01})",
            R"(, "links": [{"type": "spring", "a": "load", "b": [0, 5], "length": 1, "stiffness": 1e7}])"));
        double farthest = 0;
        stiff.playTo(0.3, [&] { farthest = std::max(farthest, std::abs(stiff.read("load.y") - 4)); }, 1e-4);
        QCOMPARE_LT(farthest, 0.0105);
        QCOMPARE_GT(farthest, 0.009);
    }

    void dragGivesTheTerminalSpeed() {
        FastRun(sceneOf(R"({"id": "drop", "shape": "point", "y": 100, "linear_drag": 4})"))
            .playTo(5)
            .expect("drop.vy", -g / 4, 1e-4)
            .expect("world.energy", 100 * g, within(1e-5));
    }

    void aMotorAndABeltDoWork() {
        FastRun(
            sceneOf(
                R"({"id": "wheel", "shape": "circle", "radius": 1, "mass": 4, "y": 3})",
                R"(, "links": [{"type": "pin", "a": "wheel", "b": [0, 3], "motor_speed": 5, "motor_torque": 4}])"))
            .playTo(1)
            .expect("wheel.omega", 2, 1e-4)
            .expect("world.work", 4, 1e-3);
        // The belt pays twice: once for the speed, and once for the heat.
        FastRun(
            sceneOf(
                R"({"id": "box", "shape": "box", "width": 1, "height": 0.2, "y": 0.1, "kinetic_friction": 0.4})",
                {}, R"(, "surface_speed": 2)"))
            .playTo(1)
            .expect("box.vx", 2, 1e-4)
            .expect("world.work", 4, within(1e-3))
            .expect("world.thermal", 2, within(1e-3));
    }

    void aLiftCarriesItsLoad() {
        FastRun(sceneOf(R"({"id": "box", "shape": "box", "width": 1, "height": 1, "y": 0.5, "mass": 3})", {},
                        R"(, "drive_y": "t^2")"))
            .playTo(2)
            .expect("box.y", 4.5, 1e-3)
            .expect("box.normal.floor.fy", 3 * (g + 2), 2e-3)
            .expect("world.work", 3 * (g + 2) * 4, within(5e-4));
    }

    void ballsPartAtTheirRestitution() {
        FastRun(sceneOf(R"({"id": "a", "shape": "circle", "radius": 0.2, "y": 0.2, "vx": 4, "mass": 3},
                           {"id": "b", "shape": "circle", "radius": 0.2, "y": 0.2, "x": 2})",
                        R"(, "contacts": [{"a": "a", "b": "b", "restitution": 0.5}])"))
            .playTo(1)
            .expect("a.vx", 2.5, 1e-4)
            .expect("b.vx", 4.5, 1e-4)
            .expect("world.thermal", 24 - 19.5, 2e-3);
    }

    void aBoxThatLandsFlatBouncesWithoutSpin() {
        FastRun(
            sceneOf(
                R"({"id": "box", "shape": "box", "width": 1, "height": 0.4, "y": 2.2, "restitution": 0.5})"))
            .playTo(1.5 * std::sqrt(4 / g))
            .expect("box.y", 0.7, within(2e-3))
            .expect("box.omega", 0, 1e-4);
    }

    void aBumperIsASpring() {
        FastRun carts(sceneOf(R"({"id": "a", "shape": "circle", "radius": 0.2, "y": 0.2, "vx": 2},
                                 {"id": "b", "shape": "circle", "radius": 0.2, "y": 0.2, "x": 1})",
                              R"(, "contacts": [{"id": "bump", "a": "a", "b": "b", "stiffness": 200}])"));
        carts.playTo(0.3 + pi / 40).expect("bump.normal", 20, 0.01);
        carts.playTo(1).expect("a.vx", 0, 0.01).expect("b.vx", 2, 0.01);
    }

    void aBeadKeepsItsEnergyOnATrackThatHoldsIt() {
        FastRun bead(sceneOf(
            R"({"id": "ring", "shape": "track", "y": 3, "points": [[0, -1], [1, 0], [0, 1], [-1, 0], [0, -1]]},
                                {"id": "bead", "shape": "circle", "radius": 0.1, "x": 0.9, "y": 3})",
            R"(, "contacts": [{"a": "bead", "b": "ring", "held": true}])"));
        bead.playTo(3)
            .expect("sqrt(bead.x^2 + (bead.y - 3)^2)", 0.9, within(2e-4))
            .expect("bead.kinetic + bead.potential", 3 * g, within(1e-3));
    }

    void aShotMissesWhatItsPathMisses() {
        FastRun(sceneOf(R"({"id": "shot", "shape": "circle", "radius": 0.1, "y": 5, "vx": 100},
                           {"shape": "box", "width": 1, "height": 1, "x": 3.3, "y": 4.37, "fixed": true},
                           {"shape": "circle", "radius": 0.5, "x": 5.9, "y": 5.62, "fixed": true})"))
            .playTo(0.1)
            .expect("shot.vx", 100);
    }
};

WINDFALL_SUITE(FastLawsTest)

} // namespace windfall::tests

#include "FastLawsTest.moc"
