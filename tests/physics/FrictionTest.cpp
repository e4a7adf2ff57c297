#include "tests/physics/Experiment.h"

namespace windfall::tests {

class FrictionTest : public QObject {
    Q_OBJECT

    /// A body, 0.1 m from its centre to the slope, on ground that falls to the right by `slope` degrees.
    static std::string onSlope(const std::string& shape, const std::string& push = "0") {
        return R"~("parameters": [{"id": "slope"}], "bodies": [{"id": "ground", "shape": "plane", "angle": "-slope"},
            {"id": "body", "mass": 4, "angle": "-slope", "x": "0.1 * sin(slope * pi / 180)", "y": "0.1 * cos(slope * pi / 180)", )~" +
               shape +
               R"(}], "contacts": [{"id": "grip", "a": "body", "b": "ground"}], "forces": [{"id": "push", "body": "body", "fx": )" +
               inQuotes(push) + "}]";
    }

    const std::string m_block = R"("shape": "box", "width": 0.8, "height": 0.2)";
    const std::string m_disc = R"("shape": "circle", "radius": 0.1)";

private slots:
    void aBlockSlidesDownASlope() {
        const double normal = 4 * g * cosDegrees(35);
        Experiment(onSlope(m_block), {{"slope", 35}, {"grip.kinetic_friction", 0.25}})
            .runTo(2)
            .expect("body.speed", 2 * (g * sinDegrees(35) - 0.25 * normal / 4))
            .expect("grip.normal", normal)
            .expect("body.friction.ground.size", 0.25 * normal)
            .expect("body.normal.ground.torque + body.friction.ground.torque", 0);
    }

    void staticFrictionHoldsForAnHour() {
        Experiment(onSlope(m_block),
                   {{"slope", 25}, {"grip.kinetic_friction", 0.1}, {"grip.static_friction", 0.47}})
            .runTo(3600)
            .expect("body.distance", 0, 0)
            .expect("body.fx", 0, 0)
            .expect("grip.friction", 4 * g * sinDegrees(25));
    }

    void aRisingPushBreaksAway_data() {
        QTest::addColumn<int>("side");
        QTest::newRow("right") << 1;
        QTest::newRow("left") << -1;
    }

    void aRisingPushBreaksAway() {
        QFETCH(int, side);
        const double start = 0.6 * 4 * g / 8;
        Experiment crate(onSlope(m_block, std::to_string(8 * side) + " * t"),
                         {{"grip.kinetic_friction", 0.4}, {"grip.static_friction", 0.6}});
        crate.runTo(start - 1e-6).expect("body.fx", 0, 0).expect("grip.friction", 8 * (start - 1e-6));
        crate.runTo(4)
            .expect("body.vx", side * (16 - start * start - 0.4 * g * (4 - start)))
            .expect("grip.friction", 1.6 * g);
    }

    void aSlideStopsAndStaysStopped() {
        Experiment(onSlope(m_block), {{"body.vx", 5}, {"grip.kinetic_friction", 0.3}})
            .runTo(9)
            .expect("body.x", 25 / (0.6 * g))
            .expect("body.vx", 0, 0)
            .expect("world.thermal", 50);
    }

    void aDiscRollsOrSkidsDownASlope() {
        Experiment(onSlope(m_disc), {{"slope", 40}, {"grip.kinetic_friction", 0.3}})
            .runTo(1)
            .expect("body.speed", 2 * g * sinDegrees(40) / 3)
            .expect("world.thermal", 0);
        Experiment(onSlope(m_disc), {{"slope", 40}, {"grip.kinetic_friction", 0.2}})
            .runTo(1)
            .expect("body.omega", -2 * 0.2 * g * cosDegrees(40) / 0.1);
    }

    void backspinBringsADiscBack() {
        Experiment(onSlope(m_disc), {{"body.vx", 1}, {"body.omega", 50}, {"grip.kinetic_friction", 0.3}})
            .runTo(3)
            .expect("body.vx", (2 * 1 - 5) / 3.0);
    }

    void rollingResistanceStopsAndHolds() {
        Experiment(onSlope(m_disc), {{"body.vx", 2},
                                     {"body.omega", -20},
                                     {"grip.kinetic_friction", 0.5},
                                     {"grip.rolling_resistance", 0.05}})
            .runTo(10)
            .expect("body.x", 3 / (0.05 * g))
            .expect("body.omega", 0, 0);
        Experiment(onSlope(m_disc),
                   {{"slope", 2}, {"grip.kinetic_friction", 0.5}, {"grip.rolling_resistance", 0.05}})
            .runTo(10)
            .expect("body.distance", 0)
            .expect("body.rolling.ground.torque", 0.1 * 4 * g * sinDegrees(2));
    }

    void aConveyorBringsAParcelUpToSpeed() {
        Experiment(onSlope(m_block), {{"ground.surface_speed", 1.5}, {"grip.kinetic_friction", 0.3}})
            .runTo(2)
            .expect("body.vx", 1.5)
            .expect("world.thermal", 4.5)
            .expect("world.work", 9);
    }

    void aHeavyLoadOnALightSheetBreaksAwayOnTime() {
        Experiment(
            R"("bodies": [{"id": "floor", "shape": "plane"}, {"id": "sheet", "shape": "box", "width": 4, "height": 0.2, "y": 0.1, "mass": 0.01},
            {"id": "load", "shape": "box", "width": 2, "height": 0.2, "y": 0.3, "mass": 999.99}],
            "contacts": [{"a": "sheet", "b": "floor", "static_friction": 0.5, "kinetic_friction": 0.2}, {"a": "load", "b": "sheet", "kinetic_friction": 0.9}],
            "forces": [{"body": "load", "fx": "1000 * t"}])")
            .runUntil("sheet.ax > 1")
            .expect("t", 0.5 * g, 1e-6);
    }
};

WINDFALL_SUITE(FrictionTest)

} // namespace windfall::tests

#include "FrictionTest.moc"
