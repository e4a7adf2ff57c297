#include "app/lessons/PreparedStep.h"
#include "app/lessons/StepRun.h"

#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <set>

using namespace windfall;
using namespace windfall::app;

/// The sample's ball falls from rest, so its speed is g × t.
class JudgingTest : public QObject {
    Q_OBJECT

private slots:
    void recordsAPredictionWithoutMarkingIt() {
        const PreparedStep step = prepare("guess");
        QCOMPARE(step.display.playback, Playback::Locked);
        const Verdict wrong = judgeAnswer(step, "same");
        const Verdict right = judgeAnswer(step, "grows");
        QCOMPARE(wrong.outcome, Outcome::Noted);
        QCOMPARE(right.outcome, Outcome::Noted);
        QCOMPARE(wrong.heading + plainText(wrong.reply), right.heading + plainText(right.reply));
        QCOMPARE(wrong.misconception, "steady");
        QCOMPARE(judgeAnswer(step, "other").outcome, Outcome::None);
        QCOMPARE(judgeAnswer(step, "3").outcome, Outcome::None);
    }

    void repliesToThePupilsOwnPrediction() {
        LessonProgress progress;
        progress.steps["guess"] = {true, "same"};
        const PreparedStep step = prepare("watch", progress);
        QCOMPARE(step.display.playback, Playback::Free);
        QCOMPARE(plainText(step.prediction), "Its speed…\nstays the same");
        QCOMPARE(plainText(play(step).reply), "No: 10\u00a0m/s, then 20\u00a0m/s.");

        progress.steps["guess"].response = "an-option-since-removed";
        QCOMPARE(plainText(play(prepare("watch", progress)).reply), "It grows to 20\u00a0m/s.");
    }

    void judgesAGoalByTheRun() {
        const PreparedStep step = prepare("reach");
        const double target = step.values.evaluate("target");
        QCOMPARE(play(step, {{"world.gravity", target / 2}}).outcome, Outcome::Right);
        QCOMPARE(plainText(play(step, {{"world.gravity", 1}}).reply), "Too slow.");
        const Verdict fast = play(step, {{"world.gravity", 20}});
        QCOMPARE(plainText(fast.reply), "40\u00a0m/s is too fast.");
        QCOMPARE(fast.misconception, "steady");

        // The right setting, made too late, is not enough.
        physics::Simulation late(step.scene.scene);
        late.advanceTo(1);
        late.set("world.gravity", target / 2);
        late.advanceTo(2);
        QCOMPARE(judgeRun(step, late).outcome, Outcome::Wrong);
    }

    void judgesNumbers_data() {
        QTest::addColumn<Outcome>("outcome");
        QTest::addColumn<QString>("words");
        QTest::newRow("21") << Outcome::Right << "Yes.";
        QTest::newRow("21,3 m/s") << Outcome::Right << "Yes.";
        QTest::newRow("75.6 km/h") << Outcome::Right << "Yes.";
        QTest::newRow("21 km/h") << Outcome::Wrong << "right in m/s";
        QTest::newRow("21 m") << Outcome::Wrong << "different kind";
        QTest::newRow("−21") << Outcome::Wrong << "sign";
        QTest::newRow("42") << Outcome::Wrong << "factor of two";
        QTest::newRow("10.5") << Outcome::Wrong << "factor of two";
        QTest::newRow("2.1") << Outcome::Wrong << "power of ten";
        QTest::newRow("22") << Outcome::Wrong << "Close";
        QTest::newRow("7") << Outcome::Wrong << "after one second";
        QTest::newRow("0") << Outcome::Wrong << "Not yet";
        QTest::newRow("twenty") << Outcome::Unclear << "Type one number";
    }

    void judgesNumbers() {
        QFETCH(Outcome, outcome);
        QFETCH(QString, words);
        const tests::SampleLesson sample;
        sample.set("/steps/4/vary/world.gravity", "[7]");
        const PreparedStep step = prepareStep(readLesson(sample.folder()), 4, {});
        QCOMPARE(step.answerUnit, "m/s");
        const Verdict verdict = judgeAnswer(step, QTest::currentDataTag());
        QCOMPARE(verdict.outcome, outcome);
        QVERIFY2((verdict.heading + plainText(verdict.reply)).contains(words), qPrintable(verdict.heading));
    }

    void marksAChoice() {
        const PreparedStep step = prepare("pick");
        QCOMPARE(step.display.graphs, QStringList{"speed"});
        QCOMPARE(judgeAnswer(step, "late").outcome, Outcome::Right);
        QCOMPARE(judgeAnswer(step, "equal").outcome, Outcome::Wrong);
        QCOMPARE(plainText(judgeAnswer(step, "equal").reply), "Look again.");
    }

    void givesEachPupilTheirOwnNumbers() {
        std::set<double> seen;
        for (quint32 seed = 0; seed < 30; ++seed) {
            const PreparedStep step = prepare("work", {seed});
            const double gravity = physics::Simulation(step.scene.scene).read("world.gravity");
            QCOMPARE(judgeAnswer(step, QString::number(gravity * 3)).outcome, Outcome::Right);
            seen.insert(gravity);
        }
        QVERIFY((seen == std::set<double>{4, 6, 7}));
    }

    void aSeedAlwaysPicksTheSame() {
        // The first four bytes of sha256("7/work/x") are 0x3eec0692, which leaves 0 on division by 5.
        QCOMPARE((Variation{"x", {0, 1, 2, 3, 4}, "work"}.pick(7)), 0.0);
    }

    void listsTheAnswersForTheTeacher() {
        const std::vector<KeyEntry> key = answerKey(m_lesson, {});
        QCOMPARE(key.size(), 4);
        QCOMPARE(plainText(key[0].answer), "Its speed…\ngrows");
        QCOMPARE(plainText(key[2].answer), plainText(prepare("work").hints.back()));
    }

private:
    [[nodiscard]] PreparedStep prepare(const QString& id, const LessonProgress& progress = {}) const {
        return prepareStep(m_lesson, m_lesson.indexOf(id), progress);
    }

    static Verdict play(const PreparedStep& step, const Settings& settings = {}) {
        return judgeRun(step, runToLimit(withSettings(step.scene.scene, settings), step.run));
    }

    tests::SampleLesson m_sample;
    Lesson m_lesson = readLesson(m_sample.folder());
};

WINDFALL_SUITE(JudgingTest)
#include "JudgingTest.moc"
