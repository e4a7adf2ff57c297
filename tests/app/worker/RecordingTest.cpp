// Quantities that are asked for after a run has begun, and what the zero of height does to them.

#include "app/stage/Catalogue.h"
#include "app/stage/StageReader.h"
#include "app/worker/Experiment.h"
#include "app/worker/Retake.h"
#include "app/worker/Timeline.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

constexpr int patience = 60'000; ///< ms

bool open(Experiment& experiment, const QByteArray& scene) {
    const SceneFile file = sceneOf(scene);
    experiment.open({file, readStage(file)});
    return QTest::qWaitFor([&] { return experiment.isOpen(); }, patience);
}

bool goTo(Experiment& experiment, double time) {
    experiment.player().seek(time);
    return QTest::qWaitFor([&] { return experiment.time() == time; }, patience);
}

bool isRecorded(const Experiment& experiment) {
    const auto isComplete = [&](const KeptRun& run) { return experiment.isComplete(run.samples); };
    return QTest::qWaitFor(
        [&] {
            return experiment.isComplete(experiment.history().samples()) &&
                   std::ranges::all_of(experiment.keptRuns(), isComplete);
        },
        patience);
}

RunPlan planWith(const char* scene, const QStringList& curves) {
    RunPlan plan;
    plan.scene = sceneOf(scene).scene;
    plan.curves = curves;
    return plan;
}

Snapshot snapshotOf(Timeline& timeline) {
    Snapshot snapshot;
    timeline.report(snapshot);
    return snapshot;
}

std::vector<Sample> retaken(const Snapshot& snapshot, const RunPlan& plan) {
    Retake retake(snapshot.script, plan, snapshot.reached);
    while (!retake.advance(0)) {
    }
    return retake.samples();
}

} // namespace

class RecordingTest : public QObject {
    Q_OBJECT

private slots:
    void nothingIsKeptBeforeTheSceneHasOpened() {
        windfall::app::Experiment experiment;
        experiment.keepRun();
        QVERIFY(experiment.keptRuns().empty());
        QCOMPARE(experiment.span(), experiment.firstSpan());
    }

    void aTensionAskedForLaterHasItsWholePast() {
        Experiment experiment;
        QVERIFY(open(experiment, pendulum) && goTo(experiment, 3));
        const std::size_t count = experiment.history().samples().size();
        experiment.record({"rod.tension"});
        QVERIFY(isRecorded(experiment) && goTo(experiment, 4));
        QCOMPARE(experiment.history().samples().size(), count + 100);
        for (const Sample& sample : experiment.history().samples()) {
            // mg (3 cos θ − 2 cos 60°)
            const double cosine = -experiment.channel("bob.y")(sample);
            COMPARE_NEAR(experiment.channel("rod.tension")(sample), 9.81 * (3 * cosine - 1), 1e-6);
        }
    }

    void keptRunsAndSliderMovesAreRetakenToo() {
        Experiment experiment;
        QVERIFY(open(experiment, pushedCrate) && goTo(experiment, 1));
        experiment.apply(SetValue{"mass", 20});
        QVERIFY(goTo(experiment, 2));
        experiment.keepRun();
        QVERIFY(goTo(experiment, 0.5));
        experiment.record({"rub.normal"});
        experiment.apply(SetValue{"mass", 80});
        QVERIFY(goTo(experiment, 3) && isRecorded(experiment));

        const Channel normal = experiment.channel("rub.normal");
        for (const auto& [time, kept, live] : {std::array{0.25, 50.0, 50.0}, {0.75, 50, 80}, {1.5, 20, 80}}) {
            COMPARE_NEAR(*valueAt(experiment.keptRuns().front().samples, normal, time), kept * 9.81, 1e-6);
            COMPARE_NEAR(*valueAt(experiment.history().samples(), normal, time), live * 9.81, 1e-6);
        }
    }

    void aRetakeIsWhatWouldHaveBeenRecorded() {
        const RunPlan wide = planWith(shot, {"ball.x", "ball.omega", "ball.kinetic"});
        const auto play = [](const RunPlan& plan) {
            Timeline timeline(plan);
            timeline.goTo(1.234);
            timeline.apply(PullBody{"ball", {15, 9}});
            timeline.goTo(1.5);
            timeline.apply(ThrowBody{"ball", {3, -1}});
            timeline.goTo(6);
            return snapshotOf(timeline);
        };
        Snapshot narrow = play(planWith(shot, {"ball.x"}));
        fillIn(narrow.samples, retaken(narrow, wide));
        QVERIFY(narrow.samples == play(wide).samples);
    }

    void oldCommandsAreForgottenAndTheRunGoesOn() {
        constexpr int count = Timeline::mostCommands + 1000;
        constexpr double interval = 1e-3;
        const char* drifter =
            R"({"format": 1, "world": {"gravity": 0}, "bodies": [{"id": "a", "shape": "point"}]})";
        Timeline timeline(planWith(drifter, {"a.x"}));
        timeline.apply(SetValue{"a.mass", 7});
        for (int i = 0; i < count; ++i) {
            timeline.goTo(i * interval);
            timeline.apply(ThrowBody{"a", {i % 2 == 0 ? 3.0 : 1.0, 0}});
            QVERIFY(timeline.commandCount() <= Timeline::mostCommands);
        }
        // The velocity averages 2 m/s.
        for (const double time : {101.0, 60.0, 99.0}) {
            timeline.goTo(time);
            COMPARE_NEAR(timeline.now().simulation().read("a.x"), 2 * time, 1e-6);
        }
        timeline.goTo(0);
        const double earliest = timeline.now().time();
        QVERIFY(earliest > 49 && earliest < 52);
        COMPARE_NEAR(timeline.now().simulation().read("a.x"), 2 * earliest, 1.1 * interval);
        QCOMPARE(LiveRun(timeline.planNow()).simulation().read("a.mass"), 7.0);

        Snapshot snapshot = snapshotOf(timeline);
        snapshot.reached = 53;
        const std::vector<Sample> again = retaken(snapshot, planWith(drifter, {"a.x", "a.distance"}));
        COMPARE_NEAR(again.back().values[1], 2 * 53, 1e-6);
        fillIn(snapshot.samples, again);
        QVERIFY(std::isnan(snapshot.samples.front().values.at(1)));
    }

    void manyQuantitiesShareOneBudget() {
        SampleHistory history;
        for (int i = 0; i < 20'000; ++i) {
            history.append({{i * 0.01, std::vector<double>(300)}});
            QVERIFY(300 * history.samples().size() <= SampleHistory::mostValues);
        }
        QCOMPARE(history.samples().front().time, 0.0);
    }

    void everyBodyLinkAndContactIsOfferedAndCanBeRead() {
        QStringList offered;
        for (const char* scene : {pushedCrate, dampedSpring, shot}) {
            Experiment experiment;
            QVERIFY(open(experiment, scene));
            QStringList names;
            for (const Subject& subject : subjectsOf(experiment.plan().scene, experiment.stage())) {
                for (const ReadoutSpec& quantity :
                     quantitiesOf(subject.id, experiment.plan().scene, experiment.stage(),
                                  experiment.overview().frames)) {
                    names << quantity.value;
                }
            }
            experiment.record(names);
            QVERIFY(isRecorded(experiment));
            for (const QString& name : std::as_const(names)) {
                QVERIFY2(std::isfinite(experiment.reading(name)), qPrintable(name));
            }
            offered << names;
        }
        for (const char* name :
             {"ball.omega", "ball.kinetic", "coil.tension", "rub.normal", "bounce.friction", "world.work",
              "crate.weight.world.size", "bob.spring.coil.fx"}) {
            QVERIFY2(offered.contains(name), name);
        }
    }

    void theZeroOfHeightReachesFormulas_data() {
        QTest::addColumn<QString>("formula");
        QTest::addColumn<QString>("colour");
        QTest::addColumn<double>("expected");
        QTest::newRow("underside") << "ball.y - 0.3" << "position" << 5.7;
        QTest::newRow("mgh") << "ball.mass * world.gravity * ball.y" << "potential" << 6 * 9.81;
        QTest::newRow("sum") << "(ball.kinetic + ball.potential) / 1e3" << "first" << 6 * 9.81e-3;
        QTest::newRow("drop") << "12 - ball.y" << "position" << 2.0;
        QTest::newRow("energy lost") << "100 - ball.potential" << "thermal" << 100 - 98.1;
        QTest::newRow("distance") << "sqrt(ball.x^2 + ball.y^2)" << "position" << 10.0;
        QTest::newRow("spring") << "0.5 * ball.y^2" << "potential" << 50.0;
    }

    /// The ball is at 10 m, and the zero at 4 m.
    void theZeroOfHeightReachesFormulas() {
        QFETCH(QString, formula);
        QFETCH(QString, colour);
        QFETCH(double, expected);
        const QString stage =
            R"("stage": {"graphs": [{"id": "g", "title": "G", "curves": [{"colour": "%1", "value": "%2"}]}]}, "bodies")";
        Experiment experiment;
        QVERIFY(open(experiment,
                     QByteArray(freeFall).replace(R"("bodies")", stage.arg(colour, formula).toUtf8())));
        experiment.setZeroHeight(4);
        COMPARE_NEAR(experiment.measured(formula), expected, 1e-9);
        COMPARE_NEAR(experiment.channel(formula)(experiment.history().samples().front()), expected, 1e-9);
    }
};

WINDFALL_SUITE(RecordingTest)
#include "RecordingTest.moc"
