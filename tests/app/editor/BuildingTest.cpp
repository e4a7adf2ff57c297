#include "app/editor/Drawing.h"
#include "app/editor/Handles.h"
#include "app/editor/Joining.h"
#include "app/editor/Moves.h"
#include "app/editor/Pushes.h"
#include "app/editor/ReadyThings.h"
#include "app/files/InputError.h"
#include "tests/app/editor/Bench.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;
using physics::heading;
using physics::radiansPerDegree;
using physics::Vec2;

namespace {

constexpr double g = 9.81;

/// Of a body's centre, above a slope through the origin.
double heightAbove(const Bench& bench, const app::Id& id, double degrees) {
    return cross(heading(degrees * radiansPerDegree), bench.layout().vector(id, "x", "y"));
}

void dragHandle(Bench& bench, const app::Id& id, app::Handle::Kind kind, Vec2 to) {
    const app::Layout layout = bench.layout();
    const std::vector<app::Handle> handles = app::handlesOf(layout, id, bench.snap);
    app::dragHandle(bench.draft, id, *std::ranges::find(handles, kind, &app::Handle::kind),
                    {layout, {to}, bench.snap});
}

} // namespace

/// What is built with rough gestures gives textbook values.
class BuildingTest : public QObject {
    Q_OBJECT

private slots:
    void bodiesSeatOnAnySlope() {
        QRandomGenerator random(6);
        for (int degrees = 5; degrees <= 65; degrees += 5) {
            Bench bench;
            const Vec2 along = heading(degrees * radiansPerDegree);
            bench.use(app::drawRamp, {{0.02, -0.03}, 5 * heading((degrees + 0.8) * radiansPerDegree)});
            const auto near = [&](double distance) {
                return distance * along + random.bounded(0.2) * perpendicular(along);
            };
            const app::Id box = bench.use(app::drawBox, {near(2)});
            const app::Id ball = bench.use(app::drawBall, {near(4)});
            QCOMPARE(bench.layout().number(box, "angle"), degrees);
            COMPARE_NEAR(heightAbove(bench, box, degrees), 0.25, 1e-10);
            COMPARE_NEAR(heightAbove(bench, ball, degrees), 0.2, 1e-10);
            COMPARE_NEAR(bench.runTo(0).read("box.normal.ramp.size"), g * along.x, 1e-6);
        }
    }

    void aDiscRollsDownAtTwoThirds() {
        Bench bench;
        bench.use(app::drawRamp, {{0, 0}});
        bench.use(app::drawBall, {{2.5, 1.5}});
        COMPARE_NEAR(bench.runTo(0.5).read("ball.speed"), 2.0 / 3 * g / 2 * 0.5, 1e-6);
    }

    void bodiesSeatInCornersAndOnCurves() {
        Bench bench;
        bench.use(app::drawWall, {{2, 0}});
        bench.use(app::drawBall, {{1.8, 0.1}});
        bench.use(app::drawBall, {{1.4, 0.2}});
        COMPARE_NEAR(length(bench.layout().vector("ball", "x", "y") - Vec2{1.75, 0.2}), 0, 1e-11);
        COMPARE_NEAR(length(bench.layout().vector("ball2", "x", "y") - Vec2{1.35, 0.2}), 0, 1e-11);

        bench.use(app::drawTrack, {{7, 3}, {5, 1}, {3, 3}});
        bench.use(app::drawBall, {{3.7, 1.7}});
        COMPARE_NEAR(length(bench.layout().vector("ball3", "x", "y") - Vec2{5, 3}), 1.8, 1e-10);
    }

    void whatRestsStaysSeatedThroughEdits() {
        Bench bench;
        bench.use(app::drawRamp, {{0, 0}});
        bench.use(app::drawBox, {{2, 1.3}});
        bench.type("ramp", "slope", "37°");
        QCOMPARE(bench.layout().number("box", "angle"), 37);
        COMPARE_NEAR(heightAbove(bench, "box", 37), 0.25, 1e-10);
        bench.type("box", "height", "0,8 m");
        COMPARE_NEAR(heightAbove(bench, "box", 37), 0.4, 1e-10);
        dragHandle(bench, "ramp", app::Handle::Kind::RampTop, {4.02, 1.5});
        COMPARE_NEAR(heightAbove(bench, "box", 20), 0.4, 1e-10);

        bench.use(app::drawBall, {{-2, 0.1}});
        dragHandle(bench, "ball", app::Handle::Kind::Radius, {-2.61, 0.2});
        QCOMPARE(bench.layout().number("ball", "y"), 0.6);
        bench.use(app::drawBox, {{-5, 0.1}});
        dragHandle(bench, "box2", app::Handle::Kind::Turn, {-6, 1.27});
        COMPARE_NEAR(bench.layout().number("box2", "y"), 0.25 * std::sqrt(2), 1e-11);
    }

    void aBlockOnATableIsPulledLevel() {
        Bench bench;
        bench.use(app::drawWall, {{0, 2}, {3, 2.03}});
        bench.use(app::drawBox, {{1, 2.2}});
        bench.use(app::thingMaker("weight"), {{3.5, 1.2}});
        bench.use(app::joinByPulley, {{1.03, 2.3}, {3.44, 2.41}, {3.5, 1.17}});
        // (m − μ·M)·g / (m + M)
        COMPARE_NEAR(bench.runTo(0.3).read("box.ax"), (1 - 0.3) * g / 2, 1e-6);
    }

    void aRopeRunsAlongARamp() {
        Bench bench;
        bench.use(app::drawRamp, {{0, 0}});
        bench.use(app::drawBox, {{1.5, 1}});
        bench.type("box", "kinetic_friction", "0");
        bench.use(app::thingMaker("weight"), {{3.4, 1}});
        bench.use(app::joinByPulley, {bench.layout().vector("box", "x", "y"), {3.3, 2.1}, {3.4, 1}});
        COMPARE_NEAR(bench.runTo(0.2).read("weight.ay"), -(1 - 0.5) * g / 2, 1e-6);
    }

    void aSpringAndAPendulumGetRoundLengths() {
        Bench bench;
        bench.use(app::drawBall, {{0, 2}});
        bench.use(app::linkMaker("spring"), {{0.03, 3.52}, {0.05, 2.04}});
        QCOMPARE(bench.layout().number("spring", "length"), 1.5);
        COMPARE_NEAR(bench.runTo(physics::pi / std::sqrt(20)).read("ball.y"), 2 - 2 * g / 20, 1e-6);

        bench.use(app::drawBall, {{4, 2}});
        bench.use(app::linkMaker("rope"), {{4.02, 2}, {2.96, 3.72}});
        COMPARE_NEAR(bench.layout().number("rope", "length"), 2, 1e-11);
        COMPARE_NEAR(bench.runTo(0).read("rope.tension"), g * std::sqrt(3) / 2, 1e-6);
        QVERIFY_THROWS_EXCEPTION(app::InputError, bench.use(app::linkMaker("rod"), {{6, 3}, {7, 3}}));
    }

    void aPinnedPlankSwingsFromItsEnd() {
        Bench bench;
        bench.use(app::drawBox, {{0, 3}, {2, 3.2}});
        bench.use(app::joinByPin, {{0.04, 3.11}});
        app::moveAndSeat(bench.draft, bench.layout(), app::carriedWith(bench.layout(), {"box"}), {1, 1},
                         bench.snap);
        const physics::Simulation start = bench.runTo(0);
        COMPARE_NEAR(start.read("box.y"), 4.1, 1e-9);
        COMPARE_NEAR(start.read("box.alpha"), -g / ((4 + 0.04) / 12 + 1), 1e-6);
    }

    void aPolygonTurnsAboutItsCentreOfMass() {
        Bench bench;
        bench.use(app::drawPolygon, {{0, 1}, {2, 1}, {2, 2}, {1, 2}, {1, 3}, {0, 3}});
        COMPARE_NEAR(length(bench.layout().vector("shape", "x", "y") - Vec2{5.0 / 6, 11.0 / 6}), 0, 1e-11);
    }

    void arrowsSetRoundValues() {
        Bench bench;
        bench.use(app::thingMaker("cart"), {{0, 0.1}});
        bench.use(app::addForce, {{0, 0.15}, {0.96, 0.17}});
        bench.use(app::addImpulse, {{0, 0.15}, {-0.72, 0.16}});
        dragHandle(bench, "cart", app::Handle::Kind::Arrow, {0.73, 0.13});
        COMPARE_NEAR(bench.runTo(1).read("cart.vx"), 2 - 6 + 10, 1e-6);
    }

    void aLaunchIsGivenAsASpeedAndADirection() {
        const auto rangeOf = [](double speed, double degrees) {
            return speed * speed * std::sin(2 * degrees * radiansPerDegree) / g;
        };
        Bench bench;
        bench.use(app::drawBall, {{0, 0.2}});
        bench.type("ball", "speed", "20");
        bench.type("ball", "direction", "35");
        COMPARE_NEAR(bench.runTo(40 * std::sin(35 * radiansPerDegree) / g).read("ball.x"), rangeOf(20, 35),
                     1e-6);
        app::makeSlider(bench.draft, bench.layout(), {"ball"}, bench.field("ball", "speed"));
        bench.type("ball", "direction", "30");
        QCOMPARE(bench.layout().number("ball_direction", "value"), 30);
        app::removeSlider(bench.draft, bench.layout(), "ball", bench.field("ball", "speed"));
        QVERIFY(bench.draft.find("ball_speed") == nullptr);
        COMPARE_NEAR(bench.runTo(20 / g).read("ball.x"), rangeOf(20, 30), 1e-6);
    }

    void theWindBlowsOnWhatIsThere() {
        Bench bench;
        bench.use(app::drawBall, {{0, 3}});
        bench.use(app::blowWind, {{2, 2}, {2.96, 2.01}});
        COMPARE_NEAR(bench.runTo(0).read("ball.ax"), 0.5 * 1.2 * 0.47 * physics::pi * 0.04 * 100, 1e-6);
    }

    void theCarDrivesAndTheCannonRecoils() {
        Bench bench;
        bench.use(app::thingMaker("car"), {{0, 0.3}});
        COMPARE_NEAR(bench.runTo(2).read("car.vx"), 2, 1e-6);
        bench = {};
        bench.use(app::thingMaker("cannon"), {{0, 0.3}});
        COMPARE_NEAR(bench.runTo(0.1).read("shot.vx"), 12, 1e-6);
        COMPARE_NEAR(bench.runTo(0.1).read("cannon.vx"), -1.2 + 0.1 * g * 0.1, 1e-6);
    }

    void everyReadyThingRunsTwiceOver() {
        for (const app::ReadyThing& thing : app::readyThings()) {
            Bench bench;
            const app::Id first = bench.use(app::thingMaker(thing.id), {{0, 0.2}});
            QVERIFY(bench.use(app::thingMaker(thing.id), {{10, 2}}) != first);
            QVERIFY2(QFile::exists(thing.picture), qPrintable(thing.id));
            QVERIFY(std::isfinite(bench.runTo(0.1).read("world.energy")));
        }
    }

    void pouredBallsOverlapNothing() {
        Bench bench;
        bench.use(app::thingMaker("tank"), {{0, 1}});
        bench.use(app::drawBall, {{0, 1}});
        for (int pour = 0; pour < 2; ++pour) {
            bench.use(app::pourBalls, {{1.5, -0.5}});
        }
        const app::Layout layout = bench.layout();
        const std::vector<int>& free = layout.model().freeBodies;
        QCOMPARE(free.size(), 2001U);
        int overlaps = 0;
        for (std::size_t i = 0; i < free.size(); ++i) {
            const physics::Body& a = layout.model().bodies[static_cast<std::size_t>(free[i])];
            const Vec2 place = a.start.position;
            const bool inWall =
                std::abs(place.x) < 2.6 + a.shape.radius &&
                (place.y < 0.2 + a.shape.radius || (std::abs(place.x) > 2.4 - a.shape.radius && place.y < 3));
            overlaps +=
                place.y < a.shape.radius || (inWall && place.y < 3 && std::abs(place.x) < 2.6) ? 1 : 0;
            for (std::size_t j = 0; j < i; ++j) {
                const physics::Body& b = layout.model().bodies[static_cast<std::size_t>(free[j])];
                overlaps += length(place - b.start.position) < a.shape.radius + b.shape.radius ? 1 : 0;
            }
        }
        QCOMPARE(overlaps, 0);
    }
};

WINDFALL_SUITE(BuildingTest)
#include "BuildingTest.moc"
