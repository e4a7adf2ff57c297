#include "tests/physics/Experiment.h"

namespace windfall::tests {

class IntegratorTest : public QObject {
    Q_OBJECT

    static Experiment after(double time, const std::string& integrator, const std::string& members,
                            double step = 0.1) {
        Experiment experiment(R"("world": {"integrator": )" + inQuotes(integrator) + "}, " + members,
                              {{"world.step", step}});
        experiment.simulation().advanceTo(time);
        return experiment;
    }

    /// Its stretch from rest obeys x″ = −4x, and starts at 1.
    const std::string m_spring =
        R"("bodies": [{"id": "bob", "shape": "point", "y": 1}], "forces": [{"body": "bob", "fy": "9.81 - 4 * bob.y"}])";

private slots:
    void eachErrsInItsOwnWayInAFall() {
        const std::string fall = R"("bodies": [{"id": "ball", "shape": "point"}])";
        after(2, "euler", fall).expect("ball.y", -g * (2 - 0.1));
        after(2, "semi_implicit_euler", fall).expect("ball.y", -g * (2 + 0.1));
        after(2, "verlet", fall).expect("ball.y", -g * 2);
        after(2, "rk4", fall).expect("ball.y", -g * 2);
        QVERIFY(after(2, "rk4", fall).simulation().approximate());
    }

    void isAlsoSetAndReadByItsNumber() {
        const std::string fall = R"("bodies": [{"id": "ball", "shape": "point"}])";
        after(2, "verlet", fall).expect("world.integrator", 3);
        Experiment byNumber(fall, {{"world.step", 0.1}, {"world.integrator", 1}});
        byNumber.simulation().advanceTo(2);
        byNumber.expect("ball.y", -g * (2 - 0.1));
        QVERIFY_THROWS_EXCEPTION(physics::Error, byNumber.simulation().set("world.integrator", 5));
        QVERIFY_THROWS_EXCEPTION(physics::Error, byNumber.simulation().set("world.integrator", 1.5));
    }

    void eachFollowsItsRecurrenceOnASpring() {
        constexpr double z = 0.2; // the frequency times the step
        const double turn = 2 * std::asin(z / 2);
        const std::string size = "bob.y^2 + bob.vy^2 / 4";
        after(5, "euler", m_spring).expect(size, std::pow(1 + z * z, 50));
        after(5, "semi_implicit_euler", m_spring).expect("bob.y", std::cos(50.5 * turn) / std::cos(turn / 2));
        after(5, "verlet", m_spring).expect("bob.y", std::cos(50 * turn));
        after(5, "rk4", m_spring).expect(size, std::pow(1 - std::pow(z, 6) / 72 + std::pow(z, 8) / 576, 50));
    }

    void semiImplicitEulerKeepsAPendulumBounded() {
        const std::string pendulum =
            R"("bodies": [{"id": "bob", "shape": "point", "x": 1}], "links": [{"type": "rod", "a": "bob", "b": [0, 0]}])";
        after(20, "semi_implicit_euler", pendulum, 0.01).expect("world.energy", 0, 0.05 * g);
    }

    void aBallStillComesToRest() {
        const std::string drop =
            R"("bodies": [{"shape": "plane"}, {"id": "ball", "shape": "circle", "radius": 0.1, "y": 1, "restitution": 0.5}])";
        for (const std::string integrator : {"euler", "semi_implicit_euler", "verlet", "rk4"}) {
            after(6, integrator, drop, 0.02).expect("ball.y", 0.1).expect("ball.vy", 0);
        }
    }
};

WINDFALL_SUITE(IntegratorTest)

} // namespace windfall::tests

#include "IntegratorTest.moc"
