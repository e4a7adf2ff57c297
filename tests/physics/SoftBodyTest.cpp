#include "tests/physics/FastRun.h"

namespace windfall::tests {

using physics::Figure;
using physics::Gesture;
using physics::Vec2;

class SoftBodyTest : public QObject {
    Q_OBJECT

    static void addShapes() {
        QTest::addColumn<QString>("shape");
        for (const char* shape : {"ragdoll", "box", "triangle", "ball", "chain"}) {
            for (const char* material : {"rubber", "jelly"}) {
                QTest::addRow("%s %s", material, shape)
                    << QString(R"("shape": "%1", "material": "%2")").arg(shape, material);
            }
        }
        QTest::newRow("cloth")
            << R"("shape": "cloth", "columns": 12, "rows": 12, "width": 1, "height": 1, "mass": 2)";
    }

    static std::string softOf(const std::string& properties) {
        QFETCH(QString, shape);
        return R"("soft_bodies": [{"id": "soft", )" + shape.toStdString() + ", " + properties + "}]";
    }

    /// That no triangle of any copy is inside out, and no joint is more than `slack` degrees past its limit.
    static void verifyShapes(const physics::Frame& frame, double slack) {
        for (std::size_t body = 0; body < frame.softBodies.size(); ++body) {
            const Figure& figure = *frame.looks->softBodies[body].figure;
            for (auto points = std::span(frame.softBodies[body].points); !points.empty();
                 points = points.subspan(figure.size())) {
                for (const auto& [a, b, c] : figure.triangles) {
                    QCOMPARE_GT(cross(points[b] - points[a], points[c] - points[a]), 0);
                }
                for (const Figure::Hinge& hinge : figure.hinges) {
                    const Vec2 first = points[hinge.at] - points[hinge.before];
                    const Vec2 second = points[hinge.after] - points[hinge.at];
                    const double fromMiddle = std::remainder(
                        std::atan2(cross(first, second), dot(first, second)) - (hinge.least + hinge.most) / 2,
                        2 * pi);
                    QCOMPARE_LT(std::abs(fromMiddle),
                                (hinge.most - hinge.least) / 2 + slack * physics::radiansPerDegree);
                }
            }
        }
    }

private slots:
    void itsCentreFollowsTheParabola_data() { addShapes(); }
    void itsCentreFollowsTheParabola() {
        constexpr double time = 1.777;
        FastRun(softOf(R"("y": 3, "vx": 2, "vy": 5, "omega": 6)"))
            .playTo(time)
            .expect("soft.x", 2 * time, 1e-6)
            .expect("soft.y", 3 + 5 * time - g / 2 * time * time, 1e-6)
            .expect("soft.vy", 5 - g * time, 1e-6);
    }

    void itReachesTheTerminalSpeed_data() { addShapes(); }
    void itReachesTheTerminalSpeed() {
        FastRun(R"("world": {"air_density": 1.2}, )" + softOf(R"("drag_coefficient": 1.1, "area": 2)"))
            .playTo(4)
            .expect("soft.vy", -std::sqrt(2 * 2 * g / (1.2 * 1.1 * 2)), 1e-6);
    }

    void momentumIsKeptWhenItMeetsARigidBody_data() { addShapes(); }
    void momentumIsKeptWhenItMeetsARigidBody() {
        for (const char* rigid : {R"("shape": "circle", "radius": 0.25)",
                                  R"("shape": "box", "width": 0.5, "height": 0.4, "angle": 20)"}) {
            FastRun crash(
                R"("world": {"gravity": 0}, "bodies": [{"id": "rigid", "mass": 3, "x": -2, "y": 0.05, "vx": 3, )" +
                std::string(rigid) + "}], " + softOf(R"("vx": -1, "angle": 80)"));
            crash.playTo(1.5).expect("world.px", 3 * 3 - 2, 1e-4).expect("world.py", 0, 1e-4);
            QCOMPARE_GT(crash.read("soft.vx"), 0);
            QCOMPARE_LT(crash.read("world.kinetic"), 14.5);
        }
    }

    void aViolentThrowNeitherExplodesNorLeavesTheRoom_data() { addShapes(); }
    void aViolentThrowNeitherExplodesNorLeavesTheRoom() {
        FastRun thrown(R"("bodies": [)" + roomOf(5, 4) + "], " +
                       softOf(R"("x": 2, "y": 2, "vx": 90, "vy": -50, "omega": 40)"));
        const double energy = thrown.read("world.kinetic + world.potential");
        thrown.playTo(4, [&] {
            for (const Vec2 point : thrown.points()) {
                QVERIFY(point.x >= 0 && point.x <= 5 && point.y >= 0 && point.y <= 4);
            }
            QCOMPARE_LE(thrown.read("world.kinetic + world.potential"), energy * 1.001);
        });
        verifyShapes(thrown.simulation().frame(), 2);
    }

    void aHangingChainTakesTheCatenary() {
        FastRun chain(
            R"("soft_bodies": [{"id": "chain", "shape": "chain", "length": 3, "span": 2, "links": 30,
                         "pinned": "sides", "stiffness": 1e6, "linear_drag": 8}])");
        chain.playTo(6);
        // y = a·cosh(x/a), where 2a·sinh(1/a) is the length.
        double a = 1;
        for (int pass = 0; pass < 200; ++pass) {
            a = 1 / std::asinh(1.5 / a);
        }
        const std::vector<Vec2> points = chain.points();
        for (const Vec2 point : points) {
            QCOMPARE_LT(std::abs(point.y - points[0].y - a * (std::cosh(point.x / a) - std::cosh(1 / a))),
                        0.005);
        }
    }

    void stiffnessIsTheSameAtAnyStep() {
        // A fine cloth, far away, makes the substeps four times as short.
        for (const char* other :
             {"", R"(, {"shape": "cloth", "x": 50, "columns": 3, "rows": 3, "stiffness": 1e9})"}) {
            FastRun hanging(
                R"("soft_bodies": [{"id": "chain", "shape": "chain", "length": 2, "links": 10, "angle": -90,
                               "pinned": "left", "stiffness": 500, "linear_drag": 10})" +
                std::string(other) + "]");
            hanging.playTo(6);
            // Its links bear half its weight on average.
            const double stretch = hanging.points().front().y - hanging.points().back().y - 2;
            QCOMPARE_LT(std::abs(stretch / (10 * g / 500) - 1), 0.002);
        }
    }

    void rubberGripsAndKeepsItsShapeWhileJellySlipsAndSags() {
        const auto onSlope = [](const std::string& material) {
            return FastRun(
                R"~("bodies": [{"shape": "plane", "angle": -20}], "soft_bodies": [{"id": "box", "shape": "box",
                              "angle": -20, "y": "0.3 / cos(pi / 9)", "material": )~" +
                inQuotes(material) + "}]");
        };
        FastRun rubber = onSlope("rubber");
        rubber.playTo(2).expect("box.x", 0, 1e-3);
        FastRun jelly = onSlope("jelly");
        jelly.playTo(2).expect("box.speed", 2 * g * (sinDegrees(20) - 0.05 * cosDegrees(20)), 0.01);
        QCOMPARE_GT(jelly.read("box.elastic"), 30 * rubber.read("box.elastic"));
    }

    void aRigidBodyRestsOnASoftOne() {
        FastRun stack(
            R"("bodies": [{"shape": "plane"}, {"id": "load", "shape": "box", "width": 0.3, "height": 0.2, "y": 0.7, "mass": 4}],
                         "soft_bodies": [{"id": "cushion", "shape": "box", "y": 0.3}])");
        stack.playTo(3).expect("load.y", 0.7, 0.005).expect("load.normal.cushion.fy", 4 * g, 0.01);
    }

    void aPileOfAllKindsSettlesAndGrowsWhileItRuns() {
        std::string kinds;
        for (const char* shape : {"ragdoll", "box", "triangle", "ball", "chain"}) {
            kinds += std::string(kinds.empty() ? "" : ",") +
                     R"({"x": 2, "y": 1, "count": 2, "per_row": 3, "id": )" + inQuotes(shape) +
                     R"(, "shape": )" + inQuotes(shape) + "}";
        }
        FastRun pile(R"("bodies": [)" + roomOf(4, 12) + R"(], "soft_bodies": [)" + kinds + "]");
        pile.playTo(1);
        const std::vector<Vec2> before = pile.points();
        const double balance = pile.read("world.energy - world.work");
        pile.simulation().set("ragdoll.count", 8);
        QCOMPARE(pile.points().size(), 4 * before.size());
        QCOMPARE_LT(length(pile.points()[0] - before[0]), 0.005);
        pile.playTo(9, [&] { verifyShapes(pile.simulation().frame(), 15); }, 0.1);
        pile.expect("world.energy - world.work", balance, 1e-3);
        QCOMPARE_LT(pile.read("world.kinetic"), 0.01);
        verifyShapes(pile.simulation().frame(), 2);
    }

    void itCanBePickedUpAnywhereAndThrown() {
        FastRun box(
            R"("bodies": [{"shape": "plane"}], "soft_bodies": [{"id": "box", "shape": "box", "y": 0.3}])");
        physics::Simulation& run = box.simulation();
        run.handle({Gesture::Kind::Grab, {2, 2}});
        QVERIFY(!run.holdsSoftBody());
        run.handle({Gesture::Kind::Grab, {0.03, 0.33}});
        box.playTo(
            1, [&] { run.handle({Gesture::Kind::Pull, {0.03 + 3 * run.time(), 0.33 + 2 * run.time()}}); });
        run.handle({Gesture::Kind::LetGo});
        box.playTo(1.2).expect("box.vx", 3, 0.1).expect("box.vy", 2 - 0.2 * g, 0.3);
        box.expect("world.work", box.read("world.energy") - 2 * g * 0.3, 0.01);
    }

    void badSoftBodiesAreRefused_data() {
        QTest::addColumn<QString>("members");
        QTest::addColumn<QString>("words");
        QTest::newRow("exact") << R"("world": {"solver": "exact"}, "soft_bodies": [{"shape": "ball"}])"
                               << "need the fast solver";
        QTest::newRow("half a point")
            << R"("soft_bodies": [{"shape": "cloth", "rows": 20.5}])" << "20.5 is not a whole number";
        QTest::newRow("too fine") << R"("soft_bodies": [{"shape": "cloth", "rows": 201}])"
                                  << "the most is 200";
        QTest::newRow("too short") << R"("soft_bodies": [{"shape": "chain", "length": 1, "span": 2}])"
                                   << "the most is 1";
        const QString fine = R"({"shape": "cloth", "rows": 200, "columns": 200})";
        QTest::newRow("too many") << QString(R"("soft_bodies": [%1, %1, %1])").arg(fine)
                                  << "at most 100000 points";
    }

    void badSoftBodiesAreRefused() {
        QFETCH(QString, members);
        QFETCH(QString, words);
        const QString message = refusalOf(members.toStdString());
        QVERIFY2(message.contains(words), qPrintable(message));
    }
};

WINDFALL_SUITE(SoftBodyTest)

} // namespace windfall::tests

#include "SoftBodyTest.moc"
