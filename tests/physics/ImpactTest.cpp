#include "tests/physics/Experiment.h"

namespace windfall::tests {

class ImpactTest : public QObject {
    Q_OBJECT

    const std::string m_drop =
        R"("bodies": [{"id": "floor", "shape": "plane"}, {"id": "ball", "shape": "circle", "radius": 0.2, "y": 1.2}],
        "contacts": [{"id": "hit", "a": "ball", "b": "floor"}])";
    const std::string m_carts = R"("world": {"gravity": 0}, "bodies": [
        {"id": "lorry", "shape": "box", "width": 2, "height": 1, "mass": 3, "vx": 2},
        {"id": "car", "shape": "box", "width": 1, "height": 1, "x": 2.5}], "contacts": [{"id": "hit", "a": "lorry", "b": "car"}])";

private slots:
    void bouncesShrinkAndEnd() {
        Experiment ball(m_drop, {{"hit.restitution", 0.6}});
        ball.runUntil("ball.vy > 0").expect("t", std::sqrt(2 / g)).expect("ball.vy", 0.6 * std::sqrt(2 * g));
        ball.runUntil("ball.vy < 0").expect("ball.y", 0.2 + 0.36);
        ball.runTo(5).expect("ball.speed", 0, 0).expect("hit.normal", g).expect("world.thermal", g);
    }

    void anElasticBallLosesNothing() {
        Experiment(m_drop, {{"hit.restitution", 1}})
            .runTo(1000 * std::sqrt(2 / g))
            .expect("ball.y", 1.2)
            .expect("world.thermal", 0, 0);
    }

    void aSlantingBounceSkidsOrGrips() {
        Experiment::Settings settings{{"world.gravity", 0},
                                      {"ball.vx", 6},
                                      {"ball.vy", -2},
                                      {"hit.restitution", 0.5},
                                      {"hit.kinetic_friction", 0.2}};
        Experiment(m_drop, settings)
            .runTo(1)
            .expect("ball.vx", 6 - 0.2 * 3)
            .expect("ball.omega", -2 * 0.6 / 0.2);
        settings["hit.kinetic_friction"] = 1.5;
        Experiment(m_drop, settings)
            .runTo(1)
            .expect("ball.vx", 4)
            .expect("ball.omega", -20)
            .expect("ball.vy", 1);
    }

    void cartsShareMomentum() {
        Experiment(m_carts)
            .runTo(1)
            .expect("lorry.vx", 1.5)
            .expect("car.vx", 1.5)
            .expect("world.thermal", 1.5);
        Experiment(m_carts, {{"hit.restitution", 1}})
            .runTo(1)
            .expect("lorry.vx", 1)
            .expect("car.vx", 3)
            .expect("car.omega", 0);
    }

    void aGlancingBlowPartsEqualBallsAtRightAngles() {
        Experiment(
            R"("world": {"gravity": 0}, "bodies": [{"id": "cue", "shape": "circle", "radius": 0.5, "vx": 2, "restitution": 1},
            {"id": "red", "shape": "circle", "radius": 0.5, "x": 3, "y": 0.6, "restitution": 1}])")
            .runTo(2)
            .expect("red.vx", 1.6 * 0.8)
            .expect("red.vy", 1.6 * 0.6)
            .expect("cue.vx * red.vx + cue.vy * red.vy", 0);
    }

    void twoBallsIntoACradleSendTwoOut() {
        std::string bodies;
        for (const auto& [id, motion] :
             {std::pair{"a", "-3, \"vx\": 1"}, {"b", "-2, \"vx\": 1"}, {"c", "0"}, {"d", "1"}, {"e", "2"}}) {
            bodies += std::string(R"(, {"shape": "circle", "radius": 0.5, "restitution": 1, "id": )") +
                      inQuotes(id) + R"(, "x": )" + motion + '}';
        }
        Experiment cradle(R"("world": {"gravity": 0}, "bodies": [)" + bodies.substr(1) + ']');
        cradle.runTo(2).expect("a.speed + b.speed + c.speed", 0).expect("d.vx", 1).expect("e.vx", 1);
    }

    void aFastSmallBallMeetsAThinWall() {
        Experiment(
            R"("world": {"gravity": 0}, "bodies": [{"id": "shot", "shape": "circle", "radius": 0.001, "vx": 900, "restitution": 0.5},
            {"shape": "box", "width": 0.002, "height": 1, "x": 450.002, "fixed": true}])")
            .runTo(1)
            .expect("shot.x", 225);
    }

    void aBumperPushesBothAlike() {
        const double frequency = std::sqrt(300 / 0.75);
        Experiment crash(m_carts, {{"hit.stiffness", 300}});
        crash.runTo(0.5 + pi / 2 / frequency)
            .expect("hit.normal", 300 * 2 / frequency)
            .expect("car.normal.lorry.fx + lorry.normal.car.fx", 0);
        crash.runTo(2).expect("car.vx", 3).expect("world.thermal", 0);
    }

    void aDampedBumperNeverPulls() {
        // It lets go when k·x + c·v = 0, which is before the overlap is gone.
        const double decay = 2;
        const double frequency = std::sqrt(100 - decay * decay);
        const double parting = (pi - 2 * std::atan(decay / frequency)) / frequency;
        Experiment(m_drop,
                   {{"world.gravity", 0}, {"ball.vy", -1}, {"hit.stiffness", 100}, {"hit.damping", 4}})
            .runTo(2)
            .expect("ball.vy", std::exp(-decay * parting));
    }

    void aBoxStopsRockingOnADampedBumper() {
        Experiment(
            R"("bodies": [{"id": "floor", "shape": "plane"}, {"id": "box", "shape": "box", "width": 1, "height": 0.2, "y": 0.1, "omega": 0.002}],
            "contacts": [{"id": "mat", "a": "box", "b": "floor", "stiffness": 5000, "damping": 80}])")
            .runTo(8)
            .expect("box.y", 0.1 - g / 5000)
            .expect("box.angle", 0)
            .expect("mat.normal", g);
    }

    void materialsMixByTheGeometricMean() {
        const std::string bodies =
            R"("bodies": [{"id": "ball", "shape": "circle", "radius": 0.2, "y": 1.2, "material": "rubber"}, {"shape": "plane")";
        Experiment(bodies + R"(, "material": "wood"}])")
            .runUntil("ball.vy > 0")
            .expect("ball.vy^2", 0.8 * 0.5 * 2 * g);
        Experiment(bodies + "}]").runUntil("ball.vy > 0").expect("ball.vy^2", 0.8 * 0.8 * 2 * g);
        Experiment(bodies + R"(, "material": "clay"}])").runTo(0.5).expect("ball.vy", 0);
        Experiment(R"("bodies": [{"shape": "plane", "material": "steel"},
            {"id": "block", "shape": "box", "width": 1, "height": 0.2, "y": 0.1, "vx": 3, "material": "ice"}])")
            .expect("block.ax", -std::sqrt(0.4 * 0.03) * g);
    }

    void layersPassThroughEachOther() {
        Experiment passing(m_carts, {{"lorry.layer", 1}, {"car.layer", 2}});
        passing.simulation().advanceTo(3);
        passing.expect("lorry.x", 6).expect("car.x", 2.5);
    }
};

WINDFALL_SUITE(ImpactTest)

} // namespace windfall::tests

#include "ImpactTest.moc"
