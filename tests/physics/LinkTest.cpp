#include "tests/physics/Experiment.h"

namespace windfall::tests {

class LinkTest : public QObject {
    Q_OBJECT

    const std::string m_wheel = R"("bodies": [{"id": "wheel", "shape": "circle", "radius": 1, "mass": 4}],
        "links": [{"id": "axle", "type": "pin", "a": "wheel", "b": [0, 0]}])";

    static std::string hanging(const std::string& type) {
        return R"("bodies": [{"id": "bob", "shape": "point", "y": -2}], "links": [{"id": "tie", "a": "bob", "b": [0, 0], "type": )" +
               inQuotes(type) + "}]";
    }

    static double ellipticK(double modulus) {
        // By the trapezium rule, which is exact to rounding for a smooth periodic function.
        constexpr int strips = 200;
        double sum = 0;
        for (int strip = 0; strip < strips; ++strip) {
            sum += 1 / std::sqrt(1 - std::pow(modulus * std::sin(pi * strip / strips), 2));
        }
        return sum * pi / (2 * strips);
    }

private slots:
    void aPendulumKeepsItsTruePeriod() {
        const double period = 4 * std::sqrt(2 / g) * ellipticK(sinDegrees(30));
        Experiment(hanging("rod"), {{"bob.x", 2 * sinDegrees(60)}, {"bob.y", -1}})
            .runTo(100.25 * period)
            .expect("bob.x", 0, 1e-6)
            .expect("tie.tension", 2 * g);
    }

    void aRodPushesWhereARopeGoesSlack() {
        const double speed = std::sqrt(7 * g);
        Experiment(hanging("rope"), {{"bob.vx", speed}}).runUntil("tie.tension <= 0").expect("bob.y", 1);
        Experiment(hanging("rod"), {{"bob.vx", speed}})
            .runUntil("bob.vy < 0")
            .expect("tie.tension", -0.75 * g);
    }

    void aRopeJerksTaut() {
        Experiment bob(hanging("rope"), {{"tie.length", 2.5}});
        bob.runTo(0.2)
            .expect("tie.tension", 0)
            .runTo(1)
            .expect("bob.y", -2.5)
            .expect("world.thermal", 0.5 * g);
    }

    void aStartThatBreaksALinkIsAnInelasticImpact() {
        Experiment(hanging("rod"), {{"bob.vx", 3}, {"bob.vy", 4}})
            .expect("bob.speed", 3)
            .expect("world.thermal", 8);
    }

    void aPulleyDragsABlockAndStops() {
        Experiment table(
            R"("bodies": [{"id": "table", "shape": "box", "width": 4, "height": 1, "y": -0.5, "fixed": true, "kinetic_friction": 0.25},
            {"id": "block", "shape": "box", "width": 0.4, "height": 0.2, "y": 0.1, "mass": 2}, {"id": "weight", "shape": "point", "x": 2.1, "y": -1}],
            "links": [{"id": "cord", "type": "pulley", "a": "block", "b": "weight", "a_offset": [0.2, 0], "over": [[1.2, 0.1], [2.1, 0.1]]}])");
        table.runTo(0.5).expect("block.ax", g / 6).expect("cord.tension", 5 * g / 6);
        table.runTo(3).expect("block.x", 1, 1e-6).expect("weight.vy", 0).expect("world.thermal", g, 1e-6);
    }

    void aPinnedBarSwings() {
        Experiment bar(
            R"("bodies": [{"id": "bar", "shape": "box", "width": 2, "height": 0.01, "x": 1, "mass": 3, "inertia": 1}],
            "links": [{"id": "hinge", "type": "pin", "a": "bar", "a_offset": [-1, 0], "b": [0, 0]}])");
        bar.expect("hinge.tension", 0.75 * g)
            .runUntil("bar.x < 0")
            .expect("bar.omega^2", 1.5 * g)
            .expect("bar.pin.hinge.fy", 7.5 * g);
    }

    void aRedundantRodChangesNothing() {
        std::string links;
        for (const std::string x : {"-1", "0", "1"}) {
            links += R"(, {"type": "rod", "a": "seat", "a_offset": [)" + x;
            links += R"(, 0], "b": [)" + x + ", 0]}";
        }
        Experiment(
            R"("bodies": [{"id": "seat", "shape": "box", "width": 2, "height": 0.1, "x": 0.6, "y": -0.8}], "links": [)" +
            links.substr(1) + ']')
            .runUntil("seat.x < 0")
            .expect("seat.speed^2", 0.4 * g)
            .expect("seat.angle", 0);
    }

    void aMotorGivesItsTorque() {
        Experiment(m_wheel, {{"axle.motor_torque", 3}})
            .runTo(2)
            .expect("wheel.omega", 3)
            .expect("world.work", 9)
            .expect("wheel.motor.axle.torque", 3);
    }

    void aMotorComesUpToItsSpeed() {
        Experiment limited(m_wheel, {{"axle.motor_torque", 3}, {"axle.motor_speed", -6}});
        limited.runTo(2)
            .expect("wheel.omega", -3)
            .runTo(9)
            .expect("wheel.omega", -6)
            .expect("world.work", 36)
            .expect("world.thermal", 0);
        Experiment(m_wheel, {{"axle.motor_speed", 2}})
            .runTo(pi)
            .expect("wheel.angle", 360)
            .expect("world.work", 4);
    }

    void aLiftThatFollowsAFormulaWeighsItsRider() {
        Experiment lift(
            R"~("bodies": [{"id": "lift", "shape": "box", "width": 2, "height": 0.2, "drive_y": "t < 2 ? t^2 : 4 + 4 * (t - 2) - 6 * (t - 2)^2"},
            {"id": "rider", "shape": "box", "width": 0.5, "height": 1.8, "y": 1, "mass": 50}])~");
        lift.runTo(1).expect("rider.normal.lift.fy", 50 * (g + 2)).expect("world.work", 50 * (g + 2));
        lift.runTo(2.5).expect("rider.ay", -g).expect("rider.vy", 4 - g / 2);
    }

    void aShakenSupportDrivesASpring() {
        Experiment(
            R"~("world": {"gravity": 0}, "bodies": [{"id": "hand", "shape": "point", "drive_x": "0.1 * sin(2 * t)"}, {"id": "bob", "shape": "point", "x": 3}],
            "links": [{"type": "spring", "a": "hand", "b": "bob", "stiffness": 9}])~")
            .runTo(4)
            .expect("bob.x", 3 + 0.18 * (std::sin(8) - 2 * std::sin(12) / 3));
    }
};

WINDFALL_SUITE(LinkTest)

} // namespace windfall::tests

#include "LinkTest.moc"
