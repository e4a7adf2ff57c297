#include "tests/physics/Experiment.h"

namespace windfall::tests {

class TrackTest : public QObject {
    Q_OBJECT

    /// Points every 30°, each after a comma, on a circle about (x, y).
    static std::string arc(double x, double y, double radius, int from, int to) {
        std::string points;
        for (int angle = from; angle != to + (to > from ? 30 : -30); angle += to > from ? 30 : -30) {
            points += ", [" + physics::toText(x + radius * cosDegrees(angle)) + ", " +
                      physics::toText(y + radius * sinDegrees(angle)) + ']';
        }
        return points;
    }

    /// A ball of radius 0.1 m, and a track through points that start with a comma.
    static std::string scene(const std::string& points, const std::string& moreBodies = "") {
        return R"("bodies": [{"id": "ball", "shape": "circle", "radius": 0.1}, {"id": "track", "shape": "track", "points": [)" +
               points.substr(1) + "]}" + moreBodies +
               R"(], "contacts": [{"id": "rail", "a": "ball", "b": "track"}])";
    }

    /// A quarter pipe 10 m high, a straight, a loop of radius 1.1 m at x = 0, and a straight.
    const std::string m_loop =
        scene(arc(-4, 10, 10, 180, 270) + ", [-2, 0]" + arc(0, 1.1, 1.1, -90, 270) + ", [2, 0], [40, 0]");

    /// At rest on the quarter pipe, this far above where the ball's centre runs along the straight.
    static Experiment::Settings dropOf(double height) {
        return {{"ball.y", 0.1 + height}, {"ball.x", -4 - std::sqrt(9.9 * 9.9 - std::pow(9.9 - height, 2))}};
    }

private slots:
    void theSpeedAfterADropDependsOnlyOnItsHeight() {
        const std::string bumpy =
            scene(", [-1, 3], [0, 3], [1, 3], [3, 2.2], [5, 1.9], [7, 0.6], [9, 0], [10, 0], [20, 0]");
        Experiment(bumpy, {{"ball.y", 3.1}, {"ball.vx", 0.5}, {"rail.held", 1}})
            .runUntil("ball.x > 12")
            .expect("ball.vx^2", 0.25 + 6 * g)
            .expect("rail.normal", g);
    }

    void aHalfPipePushesWithTheTrueNormalForce() {
        const std::string pipe = scene(arc(0, 0, 2.1, 180, 360));
        Experiment(pipe, {{"ball.x", -2}}).runUntil("ball.x > 0").expect("rail.normal", 3 * g);
        Experiment(pipe, {{"ball.x", -2 * sinDegrees(60)}, {"ball.y", -1}, {"rail.kinetic_friction", 2}})
            .runUntil("ball.x > 0")
            .expect("ball.vx^2", 4 * g / 3)
            .expect("world.thermal", 0);
    }

    void aLoopNeedsTwoAndAHalfRadii() {
        Experiment enough(m_loop, dropOf(2.5 + 1e-4));
        enough.runUntil("ball.vx < 0")
            .runUntil("ball.x < 0")
            .expect("ball.y", 2.1)
            .expect("rail.normal", 2e-4 * g);
        enough.runUntil("ball.x > 5").expect("ball.y", 0.1).expect("ball.vx^2", 2 * g * (2.5 + 1e-4));
        // With less, it leaves at a height of (2h + r) / 3.
        Experiment(m_loop, dropOf(2.5 - 1e-4))
            .runUntil("rail.normal <= 0")
            .expect("ball.y", 0.1 + (6 - 2e-4) / 3);
    }

    void aCoasterHangsOnAtTheTop() {
        Experiment::Settings settings = dropOf(2.1);
        settings["rail.held"] = 1;
        Experiment(m_loop, settings)
            .runUntil("ball.vx < 0")
            .runUntil("ball.x < 0")
            .expect("ball.y", 2.1)
            .expect("ball.normal.track.fy", 0.8 * g);
    }

    void aBallFliesOffAHump() {
        Experiment(scene(arc(0, 0, 2.9, 120, 0)), {{"ball.y", 3}, {"ball.vx", 2}})
            .runUntil("rail.normal <= 0")
            .expect("ball.y", (6 + 4 / g) / 3);
    }

    void aBallFliesOffTheEndAndComesBack() {
        Experiment(scene(arc(0, 0, 2.1, 180, 360)), {{"ball.x", -2}, {"ball.y", 1}})
            .runUntil("ball.vy > 0")
            .runUntil("ball.vy < 0")
            .expect("ball.x", 2)
            .expect("ball.y", 1);
    }

    void aBoxGlidesFromTheFloorOntoATrackAndBack() {
        Experiment(
            scene(
                arc(0, 2, 2, 270, 360),
                R"(, {"shape": "plane"}, {"id": "box", "shape": "box", "width": 0.3, "height": 0.1, "x": -1, "y": 0.05, "vx": 3})"),
            {{"ball.x", 9}, {"ball.y", 0.1}})
            .runTo(4)
            .expect("box.vx", -3);
    }

    void aRingHasNoEnd() {
        Experiment(scene(arc(0, 0, 1.1, -90, 270)), {{"world.gravity", 0}, {"ball.y", -1}, {"ball.vx", 2}})
            .runTo(10)
            .expect("ball.x", std::sin(20))
            .expect("rail.normal", 4);
    }
};

WINDFALL_SUITE(TrackTest)

} // namespace windfall::tests

#include "TrackTest.moc"
