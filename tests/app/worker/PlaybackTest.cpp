#include "app/stage/StageReader.h"
#include "app/worker/Experiment.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

constexpr int patience = 30'000; ///< ms

bool open(Experiment& experiment, const QByteArray& scene, std::optional<RunLimit> limit = {}) {
    const SceneFile file = sceneOf(scene);
    experiment.open({file, readStage(file), std::move(limit)});
    return QTest::qWaitFor([&] { return experiment.isOpen(); }, patience);
}

bool playToEnd(Experiment& experiment) {
    experiment.player().play();
    return QTest::qWaitFor([&] { return experiment.snapshot().ended; }, patience);
}

constexpr const char* quickBounces = R"({"format": 1,
  "bodies": [{"id": "ground", "shape": "plane"}, {"id": "ball", "shape": "circle", "radius": 0.1, "y": 0.11, "vx": 1}],
  "contacts": [{"id": "bounce", "a": "ball", "b": "ground", "restitution": 0.8, "kinetic_friction": 0.2}]})";

} // namespace

class PlaybackTest : public QObject {
    Q_OBJECT

private slots:
    void speedStepsAndAFrozenWindowChangeNoResult() {
        const RunLimit limit{0.25};
        Experiment stepped;
        QVERIFY(open(stepped, quickBounces, limit));
        for (int i = 0; i < 25; ++i) {
            stepped.player().step();
        }
        QTRY_VERIFY_WITH_TIMEOUT(stepped.snapshot().ended, patience);
        QVERIFY(stepped.snapshot().events.size() >= 3);

        for (const double speed : {0.1, 1.0, 4.0}) {
            Experiment played;
            QVERIFY(open(played, quickBounces, limit));
            played.player().setSpeed(speed);
            played.player().play();
            QThread::msleep(speed < 1 ? 5000 : 0);
            QTRY_VERIFY_WITH_TIMEOUT(played.snapshot().ended, patience);
            QVERIFY(played.history().samples() == stepped.history().samples());
            QVERIFY(played.snapshot().readings == stepped.snapshot().readings);
        }
    }

    void thePreviewIsTheMotionThatPlayGives() {
        Experiment experiment;
        QVERIFY(open(experiment, shot, RunLimit{3}));
        for (const double launch : {5, 6, 7, 8}) {
            experiment.apply(SetValue{"launch", launch});
        }
        QTRY_VERIFY_WITH_TIMEOUT(experiment.isUpToDate() && !experiment.future().empty() &&
                                     experiment.future().back().time == 3,
                                 patience);
        const std::vector<Sample> foreseen(experiment.future().begin(), experiment.future().end());
        QCOMPARE(experiment.time(), 0.0);
        COMPARE_NEAR(*valueAt(foreseen, experiment.channel("ball.x"), 1), 4, 1e-9);

        experiment.player().setSpeed(4);
        QVERIFY(playToEnd(experiment));
        QVERIFY(
            std::ranges::equal(between(experiment.history().samples(), 1e-9, 3), between(foreseen, 1e-9, 3)));
    }

    void aHeavySceneShowsWhatIsReadyAndStillListens() {
        QByteArray scene = R"({"format": 1, "stage": {"seconds": 100}, "bodies": [)";
        for (int i = 0; i < 400; ++i) {
            scene += QString::asprintf(
                         R"({"id": "b%d", "shape": "circle", "radius": 0.1, "x": %d, "y": 1000},)", i, i)
                         .toUtf8();
        }
        Experiment experiment;
        QVERIFY(open(experiment, scene.chopped(1) + "]}"));
        for (const double gravity : {2.0, 5.0}) {
            std::vector<Sample> ends;
            const QObject watcher;
            connect(&experiment, &Experiment::changed, &watcher, [&] {
                if (experiment.isUpToDate() && !experiment.future().empty()) {
                    ends.push_back(experiment.future().back());
                }
            });
            experiment.apply(SetValue{"world.gravity", gravity});
            QTRY_VERIFY_WITH_TIMEOUT(ends.size() >= 2, patience);
            QVERIFY(ends[0].time < ends[1].time);
            for (const Sample& end : ends) {
                COMPARE_NEAR(experiment.channel("b0.vy")(end), -gravity * end.time, 1e-6);
            }
        }
    }

    void restartKeepsTheSlidersAsTheyStand() {
        Experiment experiment;
        QVERIFY(open(experiment, pushedCrate));
        experiment.player().seek(1);
        experiment.apply(SetValue{"push", 100});
        experiment.player().restart();
        experiment.player().seek(2);
        QTRY_COMPARE(experiment.time(), 2.0);
        COMPARE_NEAR(experiment.reading("crate.x"), 4, 1e-9);
    }

    void aRefusedValueIsExplainedAndChangesNothing() {
        Experiment experiment;
        QVERIFY(open(experiment, pushedCrate));
        experiment.apply(SetValue{"mass", -1});
        QTRY_VERIFY(experiment.snapshot().problem.contains("mass"));
        QCOMPARE(experiment.reading("crate.mass"), 50.0);
        experiment.apply(SetValue{"mass", 20});
        QTRY_VERIFY(experiment.snapshot().problem.isEmpty());
    }

    void aMirroredSceneGivesTheMirroredRun() {
        Experiment right;
        Experiment left;
        QVERIFY(open(right, shot) && open(left, QByteArray(shot).replace("launch / 2", "-launch / 2")));
        right.player().seek(8);
        left.player().seek(8);
        QTRY_VERIFY(right.time() == 8 && left.time() == 8);
        QVERIFY(right.reading("ball.x") > 35);
        COMPARE_NEAR(left.reading("ball.x"), -right.reading("ball.x"), 1e-6);
        COMPARE_NEAR(left.reading("ball.angle"), -right.reading("ball.angle"), 1e-4);
    }

    void theZeroOfHeightShiftsPotentialEnergyAlone() {
        Experiment experiment;
        QVERIFY(open(experiment, freeFall));
        experiment.setZeroHeight(4);
        COMPARE_NEAR(experiment.measured("ball.y"), 6, 1e-12);
        COMPARE_NEAR(experiment.measured("world.potential"), 6 * 9.81, 1e-9);
        COMPARE_NEAR(experiment.channel("world.energy")(experiment.history().samples().front()), 6 * 9.81,
                     1e-9);
        QCOMPARE(experiment.measured("world.kinetic"), 0.0);
    }
};

WINDFALL_SUITE(PlaybackTest)
#include "PlaybackTest.moc"
