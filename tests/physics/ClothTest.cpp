#include "tests/physics/FastRun.h"

namespace windfall::tests {

using physics::Gesture;
using physics::Vec2;

class ClothTest : public QObject {
    Q_OBJECT

    static constexpr double mass = 0.8;      // kg
    static constexpr double size = 2;        // m
    static constexpr double stiffness = 280; // N/m

    /// Hanging from y = 2, in air that soon brings it to rest.
    static FastRun curtainOf(int points) {
        return FastRun(
            R"("soft_bodies": [{"id": "cloth", "shape": "cloth", "y": 1, "pinned": "top", "linear_drag": 16}])",
            {{"cloth.columns", points}, {"cloth.rows", points}});
    }

    static FastRun hammockWith(double ballMass) {
        return FastRun(
            R"("bodies": [{"id": "ball", "shape": "circle", "radius": 0.25, "y": 0.4, "linear_drag": 4}],
                          "soft_bodies": [{"id": "hammock", "shape": "cloth", "width": 3, "height": 0.1, "columns": 60, "rows": 3,
                          "mass": 1, "stiffness": 20000, "strength": 3000, "pinned": "sides", "linear_drag": 2}])",
            {{"ball.mass", ballMass}});
    }

private slots:
    void itHangsAndTearsAlikeAtAnyMesh_data() {
        QTest::addColumn<int>("points");
        for (const int points : {25, 50, 100, 200}) {
            QTest::addRow("%d", points) << points;
        }
    }

    void itHangsAndTearsAlikeAtAnyMesh() {
        QFETCH(int, points);
        FastRun curtain = curtainOf(points);
        curtain.playTo(1.2, [] {}, 0.1);
        // A hanging sheet stretches as if it bore half its weight.
        const double load = mass * g / size; // N/m
        const double stretch = -curtain.points().back().y / size;
        QCOMPARE_LT(std::abs(stretch / (load / 2 / stiffness) - 1), 0.03);
        QCOMPARE_LT(stretch, 0.01);

        curtain.simulation().set("cloth.strength", 1.05 * load);
        curtain.playTo(1.4).expect("cloth.torn", 0);
        curtain.simulation().set("cloth.strength", 0.95 * load);
        curtain.playTo(1.6);
        QCOMPARE_GE(curtain.read("cloth.torn"), points);
        QCOMPARE_LT(curtain.read("cloth.vy"), -0.3);
    }

    void aThreadBreaksAtItsStatedLoad() {
        // Two threads, each good for 10 N, each with 0.25 kg on it, while gravity slowly grows.
        FastRun pair(
            R"("soft_bodies": [{"id": "cloth", "shape": "cloth", "width": 1, "height": 1, "columns": 2, "rows": 2,
                        "mass": 1, "stiffness": 5000, "strength": 20, "pinned": "top", "linear_drag": 20}])");
        double gravity = g;
        while (pair.read("cloth.torn") == 0 && gravity < 100) {
            gravity += 0.05;
            pair.simulation().set("world.gravity", gravity);
            pair.playTo(pair.simulation().time() + 0.02);
        }
        QCOMPARE_LT(std::abs(0.25 * gravity / 10 - 1), 0.01);
    }

    void aBallSagsAHammockAndAHeavyOneTearsThrough() {
        FastRun light = hammockWith(2);
        light.playTo(8)
            .expect("hammock.torn", 0)
            .expect("ball.normal.hammock.fy + ball.friction.hammock.fy", 2 * g, 0.03);
        // Two straight halves that bear the ball and half the hammock: 2·EA·(1/cos θ − 1)·sin θ = weight.
        const double angle = std::cbrt(2.5 * g / (20'000 * 0.1));
        QCOMPARE_LT(std::abs((0.25 - light.read("ball.y")) / (1.5 * std::tan(angle)) - 1), 0.15);

        FastRun heavy = hammockWith(60);
        heavy.playTo(2);
        QCOMPARE_GE(heavy.read("hammock.torn"), 3);
        QCOMPARE_LT(heavy.read("ball.y"), -5);
    }

    void aCutPieceFalls() {
        FastRun curtain = curtainOf(20);
        curtain.playTo(0.5);
        curtain.simulation().handle({Gesture::Kind::Cut, {2, 1}, {-2, 1}});
        curtain.expect("cloth.torn", 20);
        curtain.playTo(3);
        const std::vector<Vec2> points = curtain.points();
        QCOMPARE_GT(points[9 * 20 + 5].y, 1);
        QCOMPARE_LT(points[10 * 20 + 5].y, 0);
    }

    void pinsComeAndGo() {
        FastRun curtain = curtainOf(11);
        physics::Simulation& run = curtain.simulation();
        run.handle({Gesture::Kind::Pin, {1, 0}});
        for (int pin = 0; pin < 11; ++pin) {
            run.handle({Gesture::Kind::Pin, {-1 + 0.2 * pin, 2}});
        }
        QVERIFY(run.frame().softBodies[0].pins == std::vector<int>{120});
        curtain.playTo(12, [] {}, 1);
        QCOMPARE_LT(length(curtain.points().back() - Vec2{1, 0}), 1e-12);
        QCOMPARE_LT(curtain.read("cloth.y"), -1);
    }

    void windAndASwishMoveIt() {
        FastRun blown(R"("world": {"air_density": 1.2, "wind_x": 4},
                         "soft_bodies": [{"id": "cloth", "shape": "cloth", "columns": 20, "rows": 20, "pinned": "top"}])");
        blown.playTo(5);
        Vec2 mean;
        blown.playTo(10, [&] { mean += Vec2{blown.read("cloth.x"), 1 - blown.read("cloth.y")}; });
        // It leans like a plumb line, whose tangent is drag over weight: roughly in its gusts, and exactly
        // for a chain, which feels none.
        const double tangent = 0.5 * 1.2 * 0.6 * 16 / (mass * g);
        QCOMPARE_LT(std::abs(mean.x / mean.y / tangent - 1), 0.2);
        FastRun(
            R"("world": {"air_density": 1.2, "wind_x": 4}, "soft_bodies": [{"id": "chain", "shape": "chain", "mass": 0.8,
                   "area": 0.6, "angle": -90, "pinned": "left"}])")
            .playTo(15)
            .expect("chain.x / (1 - chain.y)", tangent, 1e-3);

        FastRun brushed = curtainOf(20);
        brushed.simulation().handle({Gesture::Kind::Swish, {0.2, 0.5}, {0, 0.5}, {-3, 0}, 0.3});
        QCOMPARE_LT(brushed.read("cloth.vx"), -0.01);
        brushed.expect("world.work", brushed.read("cloth.kinetic"));
    }

    void itCatchesOtherSoftBodies() {
        FastRun net(
            R"("soft_bodies": [{"id": "net", "shape": "cloth", "width": 3, "height": 0.1, "columns": 60, "rows": 3, "mass": 1,
                       "stiffness": 20000, "strength": 1e5, "pinned": "sides", "linear_drag": 4},
                       {"id": "doll", "shape": "ragdoll", "y": 1, "angle": 80},
                       {"id": "rag", "shape": "cloth", "width": 0.5, "height": 0.3, "columns": 10, "rows": 2, "x": 0.9, "y": 0.3, "mass": 0.1}])");
        net.playTo(4);
        QCOMPARE_GT(net.read("doll.y"), -0.5);
        QCOMPARE_GT(net.read("rag.y"), -0.5);
    }
};

WINDFALL_SUITE(ClothTest)

} // namespace windfall::tests

#include "ClothTest.moc"
