#include "tests/physics/Experiment.h"

namespace windfall::tests {

class ManyContactsTest : public QObject {
    Q_OBJECT

    const std::string m_floor = R"("bodies": [{"id": "floor", "shape": "plane"}, )";

private slots:
    void aStackCarriesWhatIsAboveIt() {
        Experiment(m_floor +
                   R"({"id": "a", "shape": "box", "width": 1, "height": 1, "y": 0.5, "material": "wood"},
            {"id": "b", "shape": "box", "width": 1, "height": 1, "y": 1.5, "mass": 500, "material": "wood"},
            {"id": "c", "shape": "box", "width": 1, "height": 1, "x": 0.4, "y": 2.5, "mass": 2, "material": "wood"}])")
            .runTo(100)
            .expect("c.distance", 0)
            .expect("a.normal.floor.fy", 503 * g)
            .expect("b.normal.c.fy", -2 * g)
            .expect("b.normal.c.x", 0.4)
            .expect("a.normal.floor.x", 0.8 / 503);
    }

    void aTallBoxTipsAboutItsEdge() {
        const std::string scene =
            m_floor +
            R"({"id": "box", "shape": "box", "width": 0.6, "height": 1.6, "y": 0.8, "kinetic_friction": 2}],
            "forces": [{"id": "push", "body": "box", "offset": [0, 0.8]}])";
        const double least = g * 0.3 / 1.6;
        const double inertiaAboutEdge = (0.36 + 2.56) / 3;
        Experiment(scene, {{"push.fx", least - 0.001}}).runTo(5).expect("box.angle", 0);
        Experiment(scene, {{"push.fx", least + 1}})
            .expect("box.alpha", -1.6 / inertiaAboutEdge)
            .expect("box.normal.floor.x", 0.3);
    }

    void aLadderStandsOnlyWithEnoughFriction() {
        // Its lower face runs from the floor at x = 3 to the wall at y = 4.
        const std::string scene = m_floor + R"({"id": "wall", "shape": "plane", "angle": -90},
            {"id": "ladder", "shape": "polygon", "points": [[1.5, -2], [0.04, 0.03], [-1.5, 2]], "x": 1.5, "y": 2}],
            "contacts": [{"id": "foot", "a": "ladder", "b": "floor"}])";
        const double least = 1.5 / 4;
        Experiment(scene, {{"foot.static_friction", least + 1e-5}})
            .runTo(10)
            .expect("ladder.distance", 0)
            .expect("ladder.normal.wall.fx", least * g);
        // With no friction left, it leaves the wall at two thirds of its height.
        Experiment(scene, {{"foot.static_friction", least - 1e-5}})
            .runUntil("ladder.normal.wall.fx <= 0")
            .expect("ladder.y", 4.0 / 3, 1e-6);
    }

    void aBallWedgesInAGroove() {
        Experiment(
            R"("bodies": [{"id": "left", "shape": "plane", "angle": -60}, {"id": "right", "shape": "plane", "angle": 60},
            {"id": "ball", "shape": "circle", "radius": 0.5, "x": 0.3, "y": 3}])")
            .runTo(5)
            .expect("ball.y", 1)
            .expect("ball.normal.left.size", g)
            .expect("ball.normal.right.size", g);
    }

    void aBlockPushesAFreeWedgeBack() {
        const double sine = 0.6;
        const double cosine = 0.8;
        Experiment(
            m_floor +
            R"~({"id": "wedge", "shape": "polygon", "points": [[-2, -1.5], [-2, 3], [4, -1.5]], "x": 2, "y": 1.5, "mass": 3},
            {"id": "block", "shape": "box", "width": 0.4, "height": 0.2, "x": 2.06, "y": 3.08, "angle": "-asin(0.6) * 180 / pi"}])~")
            .runTo(0.5)
            .expect("wedge.ax", -g * sine * cosine / (3 + sine * sine))
            .expect("world.px", 0);
    }

    void aBallLeavesADome() {
        Experiment(
            R"("bodies": [{"id": "dome", "shape": "circle", "radius": 1.9, "fixed": true}, {"id": "ball", "shape": "circle", "radius": 0.1, "y": 2, "vx": 1}])")
            .runUntil("ball.normal.dome.size <= 0")
            .expect("ball.y", (4 + 1 / g) / 3);
    }

    void seamsBetweenFlushBoxesAreNotFelt_data() {
        QTest::addColumn<QString>("shape");
        QTest::newRow("box") << R"("shape": "box", "width": 0.3, "height": 0.2)";
        QTest::newRow("ball") << R"("shape": "circle", "radius": 0.1)";
    }

    void seamsBetweenFlushBoxesAreNotFelt() {
        QFETCH(QString, shape);
        std::string bodies = R"("bodies": [{"id": "slider", "y": 0.6, "vx": 3, )" + shape.toStdString() + '}';
        for (int tile = 0; tile < 5; ++tile) {
            bodies += R"(, {"shape": "box", "width": 1, "height": 1, "fixed": true, "x": )" +
                      std::to_string(tile) + '}';
        }
        Experiment(bodies + ']').runTo(1.3).expect("slider.x", 3.9).expect("slider.y", 0.6);
    }

    void aCornerThatCreepsIntoACornerPushesIt() {
        Experiment(m_floor + R"({"id": "box", "shape": "box", "width": 1, "height": 1, "x": 1.5, "y": 0.5},
            {"id": "ram", "shape": "polygon", "points": [[-1, -0.5], [1, -0.5], [0.999, 0.5], [-1, 0.5]], "y": 0.5, "rotates": false}],
            "forces": [{"body": "ram", "fx": 0.002}])")
            .runTo(10)
            .expect("box.vx", 0.01, 1e-5);
    }

    void concaveShapesHoldAndStraddle() {
        const std::string cup =
            R"("shape": "polygon", "points": [[-2, -1], [2, -1], [2, 1], [1, 1], [1, 0], [-1, 0], [-1, 1], [-2, 1]])";
        Experiment(m_floor + R"({"id": "cup", "y": 1, "mass": 3, "rotates": false, )" + cup +
                   R"(}, {"id": "ball", "shape": "circle", "radius": 0.2, "y": 1.2, "vx": 2}])")
            .runTo(2)
            .expect("ball.vx", 0.5)
            .expect("ball.x - cup.x", 0.8);
        Experiment(m_floor + R"({"id": "arch", "y": 3.2, "angle": 180, )" + cup +
                   R"(}, {"id": "ball", "shape": "circle", "radius": 0.3, "y": 0.3}])")
            .runTo(2)
            .expect("arch.y", 1)
            .expect("ball.normal.floor.fy", g);
    }

    void aPlateHasTheInertiaOfItsShape() {
        Experiment(
            R"("bodies": [{"id": "plate", "shape": "polygon", "mass": 6, "points": [[-1, -1], [-1, 2], [2, -1], [-1, -1]]}])")
            .expect("plate.inertia", 6 * (9 + 9) / 18.0);
    }
};

WINDFALL_SUITE(ManyContactsTest)

} // namespace windfall::tests

#include "ManyContactsTest.moc"
