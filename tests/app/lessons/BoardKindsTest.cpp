#include "app/lessons/LessonCheck.h"
#include "app/lessons/PreparedStep.h"
#include "app/lessons/Sheet.h"
#include "app/lessons/StepRun.h"

#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

using namespace windfall;
using namespace windfall::app;
using windfall::tests::SampleLesson;

/// The sample's ball of 2 kg is thrown up at 20 m/s where g is 10 m/s², and its graph spans 60 m/s.
class BoardKindsTest : public QObject {
    Q_OBJECT

private slots:
    void recordsASketchAndRepliesAfterTheRun() {
        const QString hump = drawn([](double time) { return 5 * time * (4 - time); });
        const Verdict noted = judgeAnswer(prepare("sketch"), hump);
        QCOMPARE(prepare("sketch").display.playback, Playback::Locked);
        QCOMPARE(noted.outcome, Outcome::Noted);
        QCOMPARE(noted.misconception, "path");
        QVERIFY(!plainText(noted.reply).contains("path"));
        QCOMPARE(judgeAnswer(prepare("sketch"), "").outcome, Outcome::Unclear);

        QVERIFY(replyAfter(hump).contains("picture of the path"));
        QVERIFY(replyAfter(hump).endsWith("That is its height."));
        const QString speed = replyAfter(drawn([](double time) { return std::abs(20 - 10 * time); }));
        QVERIFY2(speed.contains("From 2\u00a0s to 4\u00a0s") && speed.endsWith("Down is negative."),
                 qPrintable(speed));
        QVERIFY(replyAfter(drawn([](double time) {
                    return 25 - 12.5 * time;
                })).startsWith("Just as you predicted"));
        QVERIFY(replyAfter(drawn([](double time) {
                    return time < 2 ? 15 : -15;
                })).endsWith("It falls steadily."));
    }

    void judgesArrowsByTheSimulation() {
        const PreparedStep step = prepare("forces");
        QCOMPARE(toText(step.sheet->as<ForceSheet>()->truth), "weight 0 -20");
        QCOMPARE(step.display.playback, Playback::AfterAnswer);
        QCOMPARE(judgeAnswer(step, "weight 0.1 -0.5").outcome, Outcome::Right);
        QCOMPARE(judgeAnswer(step, "weight 0 -0.5;applied 0 1").misconception, "impetus");
        QCOMPARE(plainText(judgeAnswer(step, "none").reply), "A force is missing: “Weight”.");
    }

    void ranksByTheRuns() {
        const PreparedStep step = prepare("rank");
        const RankSheet& sheet = *step.sheet->as<RankSheet>();
        QCOMPARE(sheet.cases[1].shown, "4\u00a0s");
        QCOMPARE(sheet.cases[2].shown, "6\u00a0s");
        QCOMPARE(judgeAnswer(step, "fast>light=heavy").outcome, Outcome::Right);
        QCOMPARE(judgeAnswer(step, "fast>light>heavy").misconception, "heavy");
        QCOMPARE(plainText(judgeAnswer(step, "fast>heavy>light").reply),
                 "Compare “Light” with “Heavy” again.");
        QCOMPARE(judgeAnswer(step, "fast>light").outcome, Outcome::Unclear);
    }

    void scoresAMatchByItsMeanGap() {
        const PreparedStep step = prepare("match");
        const double wanted = step.values.evaluate("wanted");
        const auto judge = [&](double launch) {
            return judgeAnswer(step, drawn([=](double time) { return launch - 10 * time; }, 2));
        };
        QCOMPARE(judge(wanted).heading, "Matched: score 100 of 100");
        // 3 m/s is a fifth of a quarter of the axis.
        QCOMPARE(judge(wanted + 3).heading, "Score 80. You need 95.");
        QVERIFY(plainText(judge(wanted - 3).reply).contains("below the target"));
    }

    void fitsTheLeastSquaresLine() {
        const TrialPlan plan{{{}, {}}, 0, 1, 4, {}, {}};
        // By hand: the means are 2.5 and 7, Sxx is 5 and Sxy is 7.
        const std::vector<Trial> trials{{1, {1, 6}}, {2, {2, 5}}, {3, {3, 7}}, {4, {4, 10}}};
        const FittedLine line = *plan.fit(trials);
        QCOMPARE(line.slope, 1.4);
        QCOMPARE(line.intercept, 3.5);
        QVERIFY(!plan.fit({trials.begin(), trials.end() - 1}));
        QVERIFY(!plan.fit({{1, {1, 6}}, {1, {1.1, 5}}, {2, {2, 7}}, {2, {2.1, 10}}}));
    }

    void addsNoiseOfTheStatedSize() {
        const PreparedStep step = prepare("practical");
        const TrialPlan& plan = *step.sheet->as<TrialPlan>();
        const std::vector<double> readings = judgeRun(step, runToLimit(step.scene.scene, step.run)).readings;
        QCOMPARE(plan.record(readings, step.values, nullptr).cells, (std::vector<double>{20, 2, 4}));
        QRandomGenerator errors(7);
        constexpr int count = 2000;
        double squares = 0;
        for (int i = 0; i < count; ++i) {
            const Trial trial = plan.record(readings, step.values, &errors);
            QCOMPARE(trial.cells[2], 2 * trial.cells[1]);
            squares += std::pow(trial.cells[1] - 2, 2);
        }
        QVERIFY(std::abs(std::sqrt(squares / count) - 0.02) < 0.0015);
    }

    void judgesAPracticalByThePupilsOwnLine() {
        const PreparedStep step = prepare("practical");
        const QString trials = "2 9 1 2;4 18 2 4;6 27 3 6|";
        const Verdict right = judgeAnswer(step, trials + "9 m/s^2");
        QCOMPARE(plainText(right.reply), "Your line gives 9\u00a0m/s², and the scene has 10\u00a0m/s².");
        QCOMPARE(Notebook::fromText(right.response, 3).toText(), trials + "9 m/s^2");
        QCOMPARE(judgeAnswer(step, trials + "10").outcome, Outcome::Wrong);
        QCOMPARE(plainText(judgeAnswer(step, trials + "4,5").reply), "The flight is up and down.");
        QCOMPARE(judgeAnswer(step, "2 9 1 2;4 18 2 4|9").outcome, Outcome::Unclear);
    }

    void keepsOwnWordsAsTextForTheTeacher() {
        const QString written = "It is **still** pulled <b>down</b> {g} $x";
        QCOMPARE(judgeAnswer(prepare("words"), "gravity").outcome, Outcome::Unclear);
        QCOMPARE(judgeAnswer(prepare("words"), written.repeated(30)).outcome, Outcome::Unclear);
        QCOMPARE(judgeAnswer(prepare("words"), written).outcome, Outcome::Noted);
        LessonProgress progress;
        progress.steps["words"] = {true, written};
        QVERIFY(plainText(answerKey(m_lesson, progress).back().answer).endsWith(written));
    }

    void checkPassesTheSample() { QCOMPARE(checkLesson(m_lesson).faults, QStringList()); }

    void checkFailsOnABrokenStep_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("words");
        const auto row = [](const QString& pointer, const QString& json, const QString& words) {
            QTest::newRow(qPrintable(pointer + u' ' + json)) << pointer << json << words;
        };
        row("/steps/0/graph", R"("velocty")", "“velocity”?");
        row("/steps/0/marks/0/at", "3.9", "an eighth");
        row("/steps/0/mistakes/1/shape", R"("falling")", "No sketch gets the reply");
        row("/steps/0/mistakes/1/shape", R"("sine")", "“sign”?");
        row("/steps/1/of", R"("watch")", "No earlier step");
        row("/steps/2/body", R"("bell")", "no free body");
        row("/steps/2/at", "5", "stops before");
        row("/steps/2/arrows", R"(["forces"])", "shows the forces");
        row("/steps/2/mistakes/0", R"({"fault": "missing", "force": "normal", "reply": "No."})",
            "No drawing");
        row("/steps/2/only", R"(["normal", "motion"])", "is not offered");
        row("/steps/2/hints", "[]", "needs “hints”");
        row("/steps/3/cases/2/set/launch", "20.3", "neither plainly tie");
        row("/steps/3/cases/2/scene", R"("../sample/drop.windfall")", "has no file named");
        row("/steps/3/mistakes/0/order", R"("fast > heavy")", "is true of the runs");
        row("/steps/3/mistakes/0/order", R"("fast > havy")", "“heavy”?");
        row("/steps/4/values/wanted/pick", "[10, 20]", "matched before");
        row("/steps/4/values/wanted/pick", "[10.5]", "No control");
        row("/steps/5/route/2", "[3]", "[time, value]");
        row("/steps/5/pass", "100", "does not pass");
        row("/steps/6/working", R"("3 * slope")", "Without noise");
        row("/steps/6/columns/time/noise", "0.5", "With noise");
        row("/steps/6/controls", "[]", "fair test");
        row("/steps/6/reply", R"("It took {time}.")", "time");
    }

    void checkFailsOnABrokenStep() {
        QFETCH(const QString, pointer);
        QFETCH(const QString, json);
        QFETCH(const QString, words);
        const SampleLesson sample("boards");
        sample.set(pointer, json);
        QStringList faults;
        const QString refusal =
            tests::refusalOf([&] { faults = checkLesson(readLesson(sample.folder())).faults; });
        QVERIFY2((refusal + faults.join(u'\n')).contains(words), qPrintable(refusal + faults.join(u'\n')));
    }

private:
    [[nodiscard]] PreparedStep prepare(const QString& id, const LessonProgress& progress = {}) const {
        return prepareStep(m_lesson, m_lesson.indexOf(id), progress);
    }

    static QString drawn(const std::function<double(double)>& velocity, double seconds = 4) {
        Trace trace;
        for (int column = 0; column < traceColumns; ++column) {
            trace.push_back(velocity(placeOfColumn(column) * seconds) / 60);
        }
        return toText(trace);
    }

    [[nodiscard]] QString replyAfter(const QString& sketch) const {
        LessonProgress progress;
        progress.steps["sketch"] = {true, sketch};
        const PreparedStep step = prepare("watch", progress);
        const Verdict verdict = judgeRun(step, runToLimit(step.scene.scene, step.run));
        return verdict.heading + u'\n' + plainText(verdict.reply);
    }

    Lesson m_lesson = readLesson(WINDFALL_SOURCE_DIR "/tests/app/lessons/boards");
};

WINDFALL_SUITE(BoardKindsTest)
#include "BoardKindsTest.moc"
