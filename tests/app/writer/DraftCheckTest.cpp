#include "app/writer/DraftCheck.h"

#include "app/classroom/Errand.h"
#include "app/lessons/LessonFile.h"
#include "app/writer/Edits.h"
#include "app/writer/Parts.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QSemaphore>
#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

Json lessonNamed(const QString& name) {
    return bundleFolder(WINDFALL_SOURCE_DIR "/tests/app/lessons/" + name);
}

/// Each as "title | where | words".
QStringList problemsOf(const Json& document) {
    QStringList lines;
    for (const PartCheck& check : DraftChecker().check(document)) {
        for (const Problem& problem : check.problems) {
            lines << QStringList{titleOfPart(document, partOf(problem.path)), problem.where, problem.words}
                         .join(" | ");
        }
    }
    return lines;
}

} // namespace

class DraftCheckTest : public QObject {
    Q_OBJECT

private slots:
    void passesWhatCheckPasses() {
        QCOMPARE(problemsOf(lessonNamed("sample")), QStringList());
        QCOMPARE(problemsOf(lessonNamed("boards")), QStringList());
        QCOMPARE(problemsOf(bundleFolder(":/lessons/mass")), QStringList());
    }

    void pointsAtTheFieldInPlainWords_data() {
        QTest::addColumn<QString>("lesson");
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("json");
        QTest::addColumn<QString>("first");
        const auto row = [](const char* lesson, const char* pointer, const char* json, const char* first) {
            QTest::newRow(pointer) << lesson << pointer << json << first;
        };
        row("sample", "/steps/5/options/1/reply", "\"\"", "6. Pick | Answer 2 › Reply | Fill this in.");
        row("sample", "/steps/5/options/0/right", "false", "6. Pick | Answers | Tick the right one.");
        row("sample", "/steps/4/hints", "[]", "5. Work it out | Hints | Add the worked solution");
        row("sample", "/steps/4/hints/1", "\"{sped}\"", "5. Work it out | Hint 2 | ");
        row("sample", "/steps/4/working", "\"g\"", "5. Work it out |  | The working “g” gives");
        row("sample", "/steps/3/controls", "[]",
            "4. Reach |  | No control that the step shows can set “Gravity” to");
        row("sample", "/steps/2/of", "\"work\"", "3. Watch | Prediction | That step is gone, or comes later");
        row("sample", "/steps/0/for", "\"soon\"",
            "1. A ball | The run lasts at most (s) | This must be a number");
        row("sample", "/teacher/minutes", "0", "A dropped ball | Minutes | 0 is out of range");
        row("sample", "/steps/0/id", "\"work\"", "A dropped ball |  | steps[5].id: Another step");
        row("boards", "/steps/3/mistakes/0/order", "\"fast > heavy\"",
            "4. Rank them |  | The mistake “Fast > Heavy” is true");
        row("boards", "/steps/0/mistakes/1/shape", "\"falling\"",
            "1. Sketch it |  | No sketch gets the reply to the mistake “Falling”");
    }

    void pointsAtTheFieldInPlainWords() {
        const QFETCH(QString, lesson);
        const QFETCH(QString, pointer);
        const QFETCH(QString, json);
        const QFETCH(QString, first);
        Json document = lessonNamed(lesson);
        document["lesson"][Json::json_pointer(pointer.toStdString())] = Json::parse(json.toStdString());
        const QStringList problems = problemsOf(document);
        QVERIFY2(problems.value(0).startsWith(first), qPrintable(problems.join(u'\n')));
    }

    void oneFaultHidesNoOtherAndSpoilsNoPreview() {
        Json document = lessonNamed("sample");
        document["lesson"]["steps"][1]["text"] = "**open";
        document["lesson"]["steps"][4]["working"] = "g";
        const QStringList problems = problemsOf(document);
        QCOMPARE(problems.size(), 4);
        QCOMPARE(problems[1], "3. Watch |  | It builds on “2. Guess”. Finish that first.");
        QCOMPARE(lessonOf(readablePart(document)).steps.size(), 3);
    }

    void aNewStepAsksOnlyForWhatItsFormHas() {
        for (const KindForm& form : kindForms()) {
            Json document = lessonNamed("sample");
            const JsonPath step = addStep(document, form.kind, lessonPart());
            for (const PartCheck& check : DraftChecker().check(document)) {
                QVERIFY(check.part != step || check.problems.empty() == (form.kind == u"observe"));
                for (const Problem& problem : check.part == step ? check.problems : std::vector<Problem>()) {
                    QVERIFY2(!problem.where.isEmpty(), qPrintable(problem.words));
                }
            }
        }
    }

    void anyShapeOfLessonIsRefusedOrChecked() {
        const Json junk = Json::parse(R"([null, 3, "x", true, [], [[]], {}, {"a": 1}])");
        QRandomGenerator random(8);
        const Json whole = lessonNamed("sample");
        DraftChecker checker;
        for (int round = 0; round < 60; ++round) {
            Json document = whole;
            JsonPath path = lessonPart() << "steps";
            for (QStringList keys = keysAt(document, path); !keys.isEmpty() && random.bounded(6) > 0;
                 keys = keysAt(document, path)) {
                path << keys[random.bounded(keys.size())];
            }
            placeAt(document, path) = junk[random.bounded(8)];
            if (refusalOf([&] { tidyKeys(document, {}); }).isEmpty()) {
                const std::vector<PartCheck> checks = checker.check(document);
                const bool passes =
                    std::ranges::all_of(checks, [](const PartCheck& each) { return each.problems.empty(); });
                QVERIFY2(!passes || refusalOf([&] { lessonOf(document); }).isEmpty(),
                         qPrintable(path.join(u'/')));
            }
        }
    }

    /// If it could not be given up, this would take days.
    void aRunThatIsFarTooLongIsGivenUp() {
        Json document = newLesson(readJsonFile(":/scenes/pendulum.windfall"), "Long");
        document["lesson"]["steps"][0]["for"] = 1e6;
        QSemaphore begun;
        bool firstAnswered = false;
        bool secondAnswered = false;
        Errand errand;
        errand.start([&] {
            begun.release();
            DraftChecker().check(document);
            return [&] { firstAnswered = true; };
        });
        begun.acquire();
        QTest::qWait(100);
        errand.start([&] { return [&] { secondAnswered = true; }; });
        QVERIFY(QTest::qWaitFor([&] { return secondAnswered; }, 60'000));
        QVERIFY(!firstAnswered);
    }
};

WINDFALL_SUITE(DraftCheckTest)
#include "DraftCheckTest.moc"
