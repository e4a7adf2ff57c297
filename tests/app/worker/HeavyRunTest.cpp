#include "app/stage/StageReader.h"
#include "app/worker/Experiment.h"
#include "app/worker/Timeline.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall;
using namespace windfall::app;
using namespace windfall::tests;
using physics::Gesture;

namespace {

constexpr int patience = 60'000; ///< ms

constexpr const char* curtain = R"({"format": 1,
  "soft_bodies": [{"id": "cloth", "shape": "cloth", "columns": 20, "rows": 20, "pinned": "top", "strength": 30}]})";

/// Balls that rest on the floor, side by side.
QByteArray rowOf(int balls) {
    QByteArray text = R"({"format": 1, "bodies": [{"shape": "plane"})";
    for (int ball = 0; ball < balls; ++ball) {
        text += QStringLiteral(R"(, {"id": "b%1", "shape": "circle", "radius": 0.1, "x": %1, "y": 0.1})")
                    .arg(ball)
                    .toUtf8();
    }
    return text + "]}";
}

RunPlan planOf(const QByteArray& scene) {
    RunPlan plan;
    plan.scene = sceneOf(scene).scene;
    return plan;
}

physics::SoftFrame clothIn(const Timeline& timeline) {
    return timeline.now().simulation().frame().softBodies.front();
}

} // namespace

class HeavyRunTest : public QObject {
    Q_OBJECT

private slots:
    void aRewindRestoresATornCloth() {
        Timeline timeline(planOf(curtain));
        const auto torn = [&] { return timeline.now().simulation().read("cloth.torn"); };
        timeline.goTo(0.7);
        const physics::SoftFrame whole = clothIn(timeline);
        timeline.goTo(1.003);
        timeline.apply(Gesture{Gesture::Kind::Grab, {0, -0.9}});
        timeline.apply(Gesture{Gesture::Kind::Pull, {0.5, -4}});
        timeline.goTo(2);
        const physics::SoftFrame ripped = clothIn(timeline);
        QVERIFY(torn() > 0);

        timeline.goTo(0.7);
        QCOMPARE(torn(), 0.0);
        QVERIFY(clothIn(timeline).points == whole.points);
        timeline.goTo(2.5);
        timeline.goTo(2);
        QVERIFY(clothIn(timeline).points == ripped.points && clothIn(timeline).down == ripped.down);

        // A new future from within the pull begins with the hand open.
        timeline.goTo(1.004);
        QVERIFY(timeline.now().simulation().holdsSoftBody());
        timeline.apply(SetValue{"cloth.strength", 1000});
        timeline.goTo(3);
        QVERIFY(!timeline.now().simulation().holdsSoftBody());
    }

    void aLargeSceneKeepsFewerCheckpoints() {
        RunPlan plan = planOf(curtain);
        plan.scene.set("cloth.columns", 200.0);
        plan.scene.set("cloth.rows", 200.0);
        plan.samplesPerSecond = 3000;
        Timeline timeline(plan);
        timeline.goTo(0.6);
        QVERIFY(timeline.checkpointCount() * timeline.now().simulation().bytes() <= 60'000'000);
        QVERIFY(timeline.checkpointCount() >= 4);
    }

    void aCrowdAtRestMarksNoTops() {
        RunPlan plan = planOf(rowOf(50));
        plan.watched = {"b0", "b1"};
        Timeline timeline(plan);
        timeline.goTo(3);
        QCOMPARE(std::ranges::count(timeline.events(), RunEvent::Kind::Top, &RunEvent::kind), 0);
        QVERIFY(timeline.events().size() <= 2);
    }

    void overloadSlowsPlaybackAndCommandsStillGetThrough() {
        const SceneFile file = sceneOf(rowOf(2000));
        Experiment experiment;
        experiment.open({file, readStage(file), {}});
        QTRY_VERIFY_WITH_TIMEOUT(experiment.isOpen(), patience);
        // No machine does a million seconds of this in a second.
        experiment.player().setSpeed(1e6);
        experiment.player().play();
        int pictures = 0;
        connect(&experiment, &Experiment::changed, this, [&] { ++pictures; });
        QTRY_VERIFY_WITH_TIMEOUT(pictures >= 10 && experiment.time() > 0, patience);
        experiment.player().pause();
        QTRY_VERIFY_WITH_TIMEOUT(!experiment.snapshot().playing, patience);

        physics::Simulation unhurried(file.scene);
        unhurried.advanceTo(experiment.time());
        QVERIFY(unhurried.frame().bodies.back().position ==
                experiment.snapshot().frame.bodies.back().position);
    }
};

WINDFALL_SUITE(HeavyRunTest)
#include "HeavyRunTest.moc"
