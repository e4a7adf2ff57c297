#include "app/worker/Timeline.h"
#include "app/worker/Measures.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

RunPlan planOf(const char* scene, const QStringList& curves, const QStringList& watched = {}) {
    RunPlan plan;
    plan.scene = sceneOf(scene).scene;
    plan.curves = curves;
    plan.readings = curves;
    plan.watched = watched;
    return plan;
}

Snapshot snapshotOf(Timeline& timeline) {
    Snapshot snapshot;
    timeline.report(snapshot);
    return snapshot;
}

double read(const Timeline& timeline, const char* name) {
    return timeline.now().simulation().read(name);
}

} // namespace

class TimelineTest : public QObject {
    Q_OBJECT

private slots:
    void howTimeIsCutUpChangesNoSample() {
        const RunPlan plan = planOf(shot, {"ball.x", "ball.y", "ball.vy", "world.thermal"});
        Timeline atOnce(plan);
        atOnce.goTo(9);
        const std::vector<Sample> expected = snapshotOf(atOnce).samples;
        QVERIFY(expected.size() > 900);
        for (const double frame : {1 / 600.0, 1 / 144.0, 1 / 30.0, 0.7}) {
            Timeline inFrames(plan);
            for (int i = 1; inFrames.now().time() < 9; ++i) {
                inFrames.goTo(std::min(i * frame, 9.0));
            }
            QVERIFY(snapshotOf(inFrames).samples == expected);
        }
    }

    void aJumpIsSampledOnBothSidesAtItsTrueInstant() {
        Timeline timeline(planOf(shot, {"ball.vy"}));
        timeline.goTo(4);
        const std::vector<Sample> samples = snapshotOf(timeline).samples;
        const double up = 10 * std::sqrt(3);
        const Samples jump = between(samples, 2 * up / 9.81 - 1e-7, 2 * up / 9.81 + 1e-7);
        QCOMPARE(jump.size(), 2U);
        COMPARE_NEAR(jump[0].values[0], -up, 1e-6);
        COMPARE_NEAR(jump[1].values[0], up / 2, 1e-6);
    }

    void aForceThatAFormulaSwitchesOffIsSampledOnBothSides() {
        Timeline timeline(
            planOf(R"({"format": 1, "world": {"gravity": 0}, "bodies": [{"id": "a", "shape": "point"}],
          "forces": [{"id": "push", "body": "a", "fx": "a.x < 1 ? 3 : 0"}]})",
                   {"a.fx"}));
        timeline.goTo(2);
        const std::vector<Sample> samples = snapshotOf(timeline).samples;
        COMPARE_NEAR(areaUnder(samples, {0}, 0, 2), 3 * std::sqrt(2 / 3.0), 1e-8);
    }

    void thePastReturnsBitForBit() {
        Timeline timeline(planOf(dampedSpring, {"bob.x", "bob.vx", "bob.mass", "world.work"}));
        std::map<double, Readings> seen;
        for (int i = 1; i <= 20; ++i) {
            timeline.goTo(i * 0.173);
            if (i % 3 == 0) {
                timeline.apply(SetValue{"bob.mass", 1 + i * 0.1});
            }
            if (i == 10) {
                timeline.apply(PullBody{"bob", {2, 1}});
            } else if (i == 13) {
                timeline.apply(ThrowBody{"bob", {1, -1}});
            }
            seen[i * 0.173] = timeline.now().readings();
        }
        for (const int i : {3, 17, 1, 11, 12, 6, 20, 2, 15}) {
            timeline.goTo(i * 0.173);
            QVERIFY(timeline.now().readings() == seen.at(i * 0.173));
        }
    }

    void aChangeInThePastStartsANewFuture() {
        Timeline timeline(planOf(pushedCrate, {"crate.vx"}));
        timeline.goTo(2);
        timeline.apply(SetValue{"mass", 10});
        timeline.goTo(3);
        snapshotOf(timeline);
        timeline.goTo(1.005);
        timeline.apply(SetValue{"push", 100});
        timeline.goTo(3.005);
        COMPARE_NEAR(read(timeline, "crate.vx"), 2 * 100 / 50.0, 1e-9);
        const Snapshot snapshot = snapshotOf(timeline);
        QCOMPARE(snapshot.cutAt, std::optional(1.005));
        QCOMPARE(snapshot.samples.front().time, 1.005);
        QCOMPARE(snapshot.events.size(), 1U);
    }

    void aRefusedChangeKeepsTheOldFuture() {
        Timeline timeline(planOf(pushedCrate, {}));
        timeline.goTo(2);
        timeline.goTo(1);
        QVERIFY_THROWS_EXCEPTION(windfall::physics::Error, timeline.apply(SetValue{"mass", -1}));
        QCOMPARE(timeline.head().time(), 2.0);
    }

    void anInelasticImpactCanBeRewound() {
        Timeline timeline(planOf(stickyCarts, {}));
        timeline.goTo(1.5);
        COMPARE_NEAR(read(timeline, "world.thermal"), 1, 1e-9);
        timeline.goTo(0.99);
        QCOMPARE(read(timeline, "a.vx"), 2.0);
        QCOMPARE(read(timeline, "b.vx"), 0.0);
        QCOMPARE(read(timeline, "world.thermal"), 0.0);
    }

    void aSliderKeepsTheEnergyAccount() {
        Timeline timeline(planOf(dampedSpring, {}));
        timeline.goTo(1);
        const double heat = read(timeline, "world.thermal");
        const double speed = read(timeline, "bob.speed");
        timeline.apply(SetValue{"bob.mass", 3});
        QCOMPARE(read(timeline, "world.thermal"), heat);
        COMPARE_NEAR(read(timeline, "world.work"), (3 - 1) * speed * speed / 2, 1e-9);
    }

    void slipsAndStopsAreFoundAtTheirInstants() {
        Timeline timeline(planOf(R"({"format": 1,
          "bodies": [{"id": "floor", "shape": "plane"}, {"id": "box", "shape": "box", "width": 1, "height": 1, "y": 0.5}],
          "contacts": [{"id": "rub", "a": "box", "b": "floor", "kinetic_friction": 0.2, "static_friction": 0.3}],
          "forces": [{"id": "push", "body": "box", "fx": "2 * t", "until": 2}]})",
                                 {}, {"box"}));
        timeline.goTo(5);
        const double slip = 0.3 * 9.81 / 2;
        const double speed = 2 * 2 - slip * slip - 0.2 * 9.81 * (2 - slip);
        QCOMPARE(timeline.events().size(), 2U);
        QCOMPARE(timeline.events()[0].kind, RunEvent::Kind::Slip);
        COMPARE_NEAR(timeline.events()[0].time, slip, 1e-6);
        QCOMPARE(timeline.events()[1].kind, RunEvent::Kind::Stop);
        COMPARE_NEAR(timeline.events()[1].time, 2 + speed / (0.2 * 9.81), 1e-6);
    }

    void aCircleWithoutGravityHasNoHighestPoint() {
        Timeline timeline(planOf(
            R"({"format": 1, "world": {"gravity": 0}, "bodies": [{"id": "bob", "shape": "point", "x": 1, "vy": 2}],
          "links": [{"id": "rod", "type": "rod", "a": [0, 0], "b": "bob"}]})",
            {}, {"bob"}));
        timeline.goTo(2);
        COMPARE_NEAR(read(timeline, "bob.y"), std::sin(4), 1e-6);
        QVERIFY(timeline.events().empty());
    }

    void anHourStaysWithinItsBudgetAndCanBeRewound() {
        Timeline timeline(planOf(stickyCarts, {"a.vx"}, {"a"}));
        SampleHistory history;
        for (int second = 1; second <= 3600; ++second) {
            timeline.goTo(second);
            history.append(snapshotOf(timeline).samples);
            QVERIFY(timeline.checkpointCount() <= Timeline::mostCheckpoints);
            QVERIFY(history.samples().size() <= SampleHistory::capacity);
        }
        QCOMPARE(history.samples().front().time, 0.0);
        QVERIFY(between(history.samples(), 1 - 1e-7, 1 + 1e-7).size() >= 2);
        QVERIFY(between(history.samples(), 100, 110).size() > 30);
        timeline.goTo(1234.5);
        COMPARE_NEAR(read(timeline, "b.x"), 3 + 1233.5, 1e-5);
    }
};

WINDFALL_SUITE(TimelineTest)
#include "TimelineTest.moc"
