#include "tests/physics/FastRun.h"
#include "tests/scenes/Crowds.h"

#include <random>

namespace windfall::tests {

using physics::Simulation;
using physics::Vec2;

class CrowdTest : public QObject {
    Q_OBJECT

    static double fastestIn(const Simulation& simulation) {
        double fastest = 0;
        for (const physics::BodyFrame& body : simulation.frame().bodies) {
            fastest = std::max(fastest, length(body.velocity));
        }
        return fastest;
    }

    static std::vector<Vec2> placesIn(const Simulation& simulation) {
        std::vector<Vec2> places;
        for (const Pose& pose : posesIn(simulation.frame())) {
            places.push_back(pose.position);
        }
        return places;
    }

    static std::string anyShape(int index) {
        static const std::array<std::string, 4> shapes{
            R"("shape": "circle", "radius": 0.12)", R"("shape": "box", "width": 0.24, "height": 0.12)",
            R"("shape": "polygon", "points": [[-0.1, -0.06], [0.1, -0.06], [0, 0.12]])",
            R"("shape": "polygon", "points": [[-0.08, -0.08], [0.12, -0.08], [0.12, 0.02], [0.02, 0.02], [0.02, 0.12], [-0.08, 0.12]])"};
        return shapes[index % shapes.size()] + R"(, "material": "wood")";
    }

private slots:
    void theSceneChoosesItsSolver() {
        const auto isFast = [](int balls, const char* solver) {
            physics::Scene scene = circlePile(balls, 50).scene();
            scene.set("world.solver", solver);
            return Simulation(scene).frame().fast;
        };
        QVERIFY(!isFast(20, "auto"));
        QVERIFY(isFast(41, "auto"));
        QVERIFY(isFast(1, "fast"));
        QVERIFY(!isFast(41, "exact"));
    }

    void aMiddlingSceneStaysExactUntilItIsTooMuchWork() {
        Experiment(R"("bodies": [{"shape": "plane", "y": -100})" + blockOf(36, 6, anyShape) + "]").runTo(1);
        Experiment pile(R"("bodies": [)" + roomOf(2, 10) + blockOf(36, 6, anyShape) + "]");
        QVERIFY(!pile.simulation().fast());
        pile.simulation().advanceTo(3);
        QVERIFY(pile.simulation().fast());
    }

    void theSolverCanChangeOnTheWay() {
        Experiment box(R"("world": {"solver": "fast"}, "bodies": [{"shape": "plane"},
            {"id": "box", "shape": "box", "width": 1, "height": 1, "y": 0.5, "vx": 6, "kinetic_friction": 0.2}])");
        box.simulation().advanceTo(1);
        box.simulation().set("world.solver", 1);
        QVERIFY(!box.simulation().fast());
        box.simulation().advanceTo(2);
        box.expect("box.y", 0.5).expect("box.ax", -0.2 * g).expect("box.vx", 6 - 0.4 * g, 1e-3);
    }

    void aPileSettlesAndTheFloorBearsItsWeight() {
        const Crowd pile = circlePile(500, 25);
        Simulation run(pile.scene());
        run.advanceTo(8);
        const std::vector<Vec2> settled = placesIn(run);
        run.advanceTo(10);
        QCOMPARE_LT(fastestIn(run), 1e-4);
        QCOMPARE_LT(worstOverlap(pile, posesIn(run.frame())), 0.025);
        const std::vector<Vec2> later = placesIn(run);
        double held = 0;
        for (std::size_t body = 0; body < later.size(); ++body) {
            QCOMPARE_LT(length(later[body] - settled[body]), 1e-4);
        }
        const physics::Frame frame = run.frame();
        for (const physics::BodyFrame& wall : std::span(frame.bodies).first(3)) {
            for (const physics::ForceReading& force : wall.forces) {
                held -= force.force.y;
            }
        }
        QCOMPARE_LT(std::abs(held / (500 * pile.mass() * g) - 1), 1e-3);
    }

    void aPyramidStands() {
        const Crowd stack = pyramid(20);
        Simulation run(stack.scene());
        run.advanceTo(10);
        QCOMPARE_LT(length(placesIn(run).back() - stack.places.back()), 0.035);
        QCOMPARE_LT(fastestIn(run), 1e-4);
    }

    void aHeapOfAllShapesComesToRestInABowl() {
        FastRun heap(
            R"("bodies": [{"shape": "track", "points": [[-1.5, 4], [-1.2, 0.5], [1.8, -1], [4.8, 0.5], [5.1, 4]]})" +
            blockOf(480, 12, anyShape) + "]");
        const double energy = heap.read("world.energy");
        heap.playTo(12, [] {}, 0.1);
        QCOMPARE_LT(fastestIn(heap.simulation()), 0.001);
        for (const Vec2 place : placesIn(heap.simulation())) {
            QCOMPARE_GT(place.y, -1);
        }
        QCOMPARE_LT(std::abs(heap.read("world.energy") - energy), 0.02 * heap.read("world.thermal"));
    }

    void elasticBallsGainNoEnergy_data() {
        QTest::addColumn<double>("gravity");
        QTest::addColumn<double>("room");
        QTest::addColumn<double>("leastKept");
        QTest::newRow("a gas") << 0.0 << 12.0 << 0.9;
        QTest::newRow("an atmosphere") << g << 12.0 << 0.5;
        QTest::newRow("a squeeze") << g << 6.3 << 0.0;
    }

    void elasticBallsGainNoEnergy() {
        QFETCH(double, gravity);
        QFETCH(double, room);
        QFETCH(double, leastKept);
        std::mt19937 generator(7); // NOLINT(bugprone-random-generator-seed)
        const auto ball = [&](int) {
            const auto speed = [&] {
                return physics::toText(static_cast<double>(generator() % 2001) / 100 - 10);
            };
            const std::string across = speed();
            return R"("shape": "circle", "radius": 0.1, "restitution": 1, "vx": )" + across + R"(, "vy": )" +
                   speed();
        };
        FastRun gas(R"("bodies": [)" + roomOf(room, room) + blockOf(400, 20, ball) + "]",
                    {{"world.gravity", gravity}});
        const double energy = gas.read("world.kinetic + world.potential");
        gas.playTo(
            10, [&] { QCOMPARE_LT(gas.read("world.kinetic + world.potential"), energy * 1.001); }, 0.0503);
        QCOMPARE_GT(gas.read("world.kinetic + world.potential"), leastKept * energy);
    }

    void oneElasticBallBouncesForEver() {
        FastRun ball(R"("world": {"solver": "fast"}, "bodies": [{"shape": "plane"},
            {"id": "ball", "shape": "circle", "radius": 0.1, "y": 2, "restitution": 1}])");
        ball.playTo(60, [] {}, 1);
        ball.expect("ball.kinetic + ball.potential", 2 * g, 1e-3);
    }

    void smallFastBodiesStayInAThinBox() {
        // A heavy ball strikes them too, which no contact can foresee.
        std::string bodies =
            R"({"id": "hammer", "shape": "circle", "radius": 0.3, "mass": 500, "x": 3.5, "y": 3.5, "vx": -300, "vy": -200, "restitution": 1})";
        for (const char* wall :
             {R"("x": 2, "width": 4.1, "height": 0.005)", R"("x": 2, "y": 4, "width": 4.1, "height": 0.005)",
              R"("y": 2, "width": 0.005, "height": 4.1)",
              R"("x": 4, "y": 2, "width": 0.005, "height": 4.1)"}) {
            bodies += std::string(R"(, {"shape": "box", "fixed": true, )") + wall + "}";
        }
        bodies += blockOf(100, 10, [](int index) {
            const Vec2 velocity = (index % 3 == 0 ? 0 : 500) * physics::heading(index);
            return (index % 2 == 0 ? R"("shape": "circle", "radius": 0.01)"
                                   : R"("shape": "box", "width": 0.03, "height": 0.02)") +
                   (R"(, "restitution": 0.95, "vx": )" + physics::toText(velocity.x)) + R"(, "vy": )" +
                   physics::toText(velocity.y);
        });
        FastRun box(R"("bodies": [)" + bodies + "]");
        box.playTo(3, [] {}, 0.1);
        for (const Vec2 place : placesIn(box.simulation())) {
            QVERIFY(place.x > 0 && place.x < 4 && place.y > 0 && place.y < 4);
        }
    }

    void aCopyGoesOnBitForBitHoweverItIsAdvanced() {
        FastRun pile(R"("bodies": [)" + roomOf(3.3, 10) + blockOf(200, 10, anyShape) + "]");
        Simulation& first = pile.simulation();
        first.advanceTo(0.505);
        Simulation second = first;
        for (Simulation* run : {&first, &second}) {
            run->grab("b150");
            run->moveHand({1, 8});
            run->set("world.gravity", 5);
        }
        pile.playTo(2, [&] { std::ignore = first.frame(); }, 0.037);
        second.advanceTo(2);
        QVERIFY(placesIn(first) == placesIn(second));
        pile.expect("b150.y", 8, 1e-3);
    }

    void extremeMassesAndSizesStayFinite() {
        for (const double mass : {1e-25, 1e30}) {
            FastRun heavy(R"("world": {"solver": "fast"}, "bodies": [{"shape": "plane"},
                {"id": "ball", "shape": "circle", "radius": 0.1, "x": 1e7, "y": 1}])",
                          {{"ball.mass", mass}});
            heavy.playTo(1).expect("ball.y", 0.1, 1e-4).expect("ball.ay", 0, 1e-3);
        }
        const QString refusal =
            refusalOf(R"("world": {"solver": "fast"}, "bodies": [{"id": "a", "shape": "point"}],
            "forces": [{"body": "a", "fx": "1 - 1e20 * a.x"}])",
                      1);
        QVERIFY2(refusal.contains("too fast to follow"), qPrintable(refusal));
    }
};

WINDFALL_SUITE(CrowdTest)

} // namespace windfall::tests

#include "CrowdTest.moc"
