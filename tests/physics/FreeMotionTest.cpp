#include "tests/physics/Experiment.h"

namespace windfall::tests {

class FreeMotionTest : public QObject {
    Q_OBJECT

    const std::string m_stone = R"("bodies": [{"id": "stone", "shape": "point"}])";

    [[nodiscard]] std::string pushedBy(const std::string& formula) const {
        return m_stone + R"(, "world": {"gravity": 0}, "forces": [{"body": "stone", "fx": )" +
               inQuotes(formula) + "}]";
    }

private slots:
    void aShotFollowsItsParabola() {
        Experiment shot(
            R"~("parameters": [{"id": "launch", "value": 20}, {"id": "aim", "value": 60}], "bodies": [
            {"id": "shot", "shape": "point", "vx": "launch * cos(aim * pi / 180)", "vy": "launch * sin(aim * pi / 180)"}])~");
        const double up = 20 * sinDegrees(60);
        shot.runUntil("shot.vy < 0")
            .expect("t", up / g)
            .expect("shot.y", up * up / (2 * g))
            .expect("shot.ay", -g);
        shot.runUntil("shot.y < 0").expect("shot.x", 400 * sinDegrees(120) / g).expect("shot.vy", -up);
    }

    void distanceCountsTheWayBackToo() {
        Experiment(m_stone, {{"stone.vy", g}})
            .runTo(3)
            .expect("stone.y", -1.5 * g)
            .expect("stone.distance", 2.5 * g);
    }

    void aConditionIsCaughtHoweverBrief() {
        const double top = 100 / (2 * g);
        Experiment(m_stone, {{"stone.vy", 10}})
            .runUntil("stone.y > " + physics::toText(top - 1e-8))
            .expect("t", 10 / g - std::sqrt(2e-8 / g));
        Experiment(m_stone, {{"stone.vy", 10}}).runUntil("stone.speed < 1e-6").expect("t", (10 - 1e-6) / g);
    }

    void forcesAddAndKeepToTheirTimes() {
        Experiment cart(
            m_stone +
                R"(, "forces": [{"body": "stone", "fx": 6}, {"body": "stone", "fx": -2, "from": 1, "until": 3}])",
            {{"stone.mass", 2}});
        cart.runTo(1)
            .expect("stone.ax", 2)
            .runTo(3)
            .expect("stone.ax", 3)
            .expect("stone.vx", 7)
            .expect("world.work", 49);
    }

    void formulasOfPositionAndTime() {
        Experiment(pushedBy("-9 * stone.x"), {{"stone.x", 2}}).runTo(1).expect("stone.x", 2 * std::cos(3));
        Experiment(pushedBy("cos(2 * t)")).runTo(5).expect("stone.vx", std::sin(10) / 2);
    }

    void noPulseIsSteppedOver_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<double>("area");
        QTest::newRow("square") << "t > 6.1 && t < 6.1001 ? 3e4 : 0" << 3.0;
        QTest::newRow("triangle") << "max(0, 2000 - 2e6 * abs(t - 4.44))" << 2.0;
        QTest::newRow("bell") << "500 * exp(-((t - 7.3) / 0.002)^2)" << std::sqrt(pi);
    }

    void noPulseIsSteppedOver() {
        QFETCH(QString, formula);
        QFETCH(double, area);
        Experiment(pushedBy(formula.toStdString())).runTo(10).expect("stone.vx", area);
    }

    void dragGivesATerminalSpeed() {
        const double terminal = std::sqrt(2 * 70 * g / (1.2 * 0.9 * 0.6));
        Experiment(m_stone, {{"stone.mass", 70},
                             {"stone.drag_coefficient", 0.9},
                             {"stone.area", 0.6},
                             {"world.air_density", 1.2}})
            .runTo(6)
            .expect("stone.vy", -terminal * std::tanh(6 * g / terminal))
            .expect("stone.y", -terminal * terminal / g * std::log(std::cosh(6 * g / terminal)));
    }

    void windDoesOutsideWork() {
        const double speed = 4 * (1 - std::exp(-1));
        Experiment(m_stone, {{"world.gravity", 0}, {"world.wind_x", 4}, {"stone.linear_drag", 0.5}})
            .runTo(2)
            .expect("stone.vx", speed)
            .expect("world.work", 4 * speed);
    }

    void anImpulseOffCentreSpins() {
        Experiment bar(
            R"("world": {"gravity": 0}, "bodies": [{"id": "bar", "shape": "box", "width": 3, "height": 4, "mass": 12}],
            "impulses": [{"body": "bar", "jy": 24, "offset": [1, 0], "time": 0.5}])");
        const double omega = 24.0 / 25;
        bar.runTo(0.5)
            .expect("bar.vy", 2)
            .expect("bar.omega", omega)
            .expect("world.work", 24 + 12.5 * omega * omega);
    }

    void aDampedSpringRingsDown() {
        const double frequency = std::sqrt(25 - 0.04);
        Experiment(
            m_stone +
                R"(, "links": [{"type": "spring", "a": "stone", "b": [-2, 0], "stiffness": 25, "damping": 0.4, "length": 2}])",
            {{"world.gravity", 0}, {"stone.vx", 1}})
            .runTo(7)
            .expect("stone.x", std::exp(-1.4) * std::sin(7 * frequency) / frequency);
    }

    void twoBodiesOrbitTheirCentre() {
        const double rate = std::sqrt(6.6743e-11 * 4e24 / 6.4e22);
        Experiment pair(R"("world": {"gravity": 0, "attraction": true}, "bodies": [
            {"id": "big", "shape": "point", "mass": 3e24, "x": -1e7}, {"id": "small", "shape": "point", "mass": 1e24, "x": 3e7}])",
                        {{"big.vy", -1e7 * rate}, {"small.vy", 3e7 * rate}});
        pair.runTo(7 * pi / rate).expect("small.x", -3e7).expect("big.x", 1e7);
    }
};

WINDFALL_SUITE(FreeMotionTest)

} // namespace windfall::tests

#include "FreeMotionTest.moc"
