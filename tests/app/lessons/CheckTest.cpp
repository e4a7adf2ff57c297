#include "tests/app/cli/Result.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QStringEncoder>
#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

void expectFailure(const Result& result, int status, const QStringList& words) {
    QVERIFY2(result.status == status, qPrintable(result.out + result.errors));
    QCOMPARE(result.out.isEmpty(), status == BadInput);
    for (const QString& word : words) {
        QVERIFY2(result.errors.contains(word), qPrintable(result.errors));
    }
}

} // namespace

class CheckTest : public QObject {
    Q_OBJECT

private slots:
    void listsTheLessons() {
        const Result result = run({"lessons"});
        QCOMPARE(result.status, Success);
        QVERIFY(result.out.startsWith("apple\tThe falling apple\nmotion\t"));
        for (const char* id :
             {"velocity", "acceleration", "force", "mass", "first-law", "second-law", "third-law"}) {
            QVERIFY2(result.out.contains(u'\n' + QString(id) + u'\t'), id);
        }
        expectFailure(run({"lessons", "apple"}), BadInput, {"no arguments"});
    }

    void passesAllThatShips() {
        const Result result = run({"check"});
        QVERIFY2(result.status == Success, qPrintable(result.errors));
        QVERIFY(result.out.contains("ok\tthird-law"));
        QVERIFY(result.out.contains("ok\torbit"));
    }

    void takesAFolderALessonOrAScene() {
        const SampleLesson sample;
        const Result result =
            run({"check", sample.folder(), sample.path("lesson.json"), sample.path("drop.windfall")});
        QVERIFY2(result.status == Success, qPrintable(result.errors));
        // Four steps are the same for everyone, and two have three sets of numbers each.
        QVERIFY2(result.out.contains("steps: 6, review questions: 0, rehearsals: 10"),
                 qPrintable(result.out));
        QVERIFY(result.out.endsWith("3 passed, 0 failed\n"));
    }

    void readsALessonAsNotepadSavesIt() {
        const SampleLesson sample;
        const QString text = QString::fromUtf8(readBytes(sample.path("lesson.json"))).replace("\n", "\r\n");
        writeFile(sample.path("lesson.json"),
                  QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom).encode(text));
        QCOMPARE(run({"check", sample.folder()}).status, Success);
    }

    void failsOnABrokenLesson_data() {
        QTest::addColumn<QString>("pointer");
        QTest::addColumn<QString>("json");
        QTest::addColumn<int>("status");
        QTest::addColumn<QStringList>("words");
        const auto untrue = [](const char* name, const QString& pointer, const QString& json,
                               const QStringList& words) {
            QTest::newRow(name) << pointer << json << int{CheckFailed} << words;
        };
        untrue("right option is false", "/steps/1/options/1/claim", R"("late < early")",
               {"steps.guess", "does not hold"});
        untrue("wrong option is true", "/steps/1/options/0/claim", R"("late > 0")",
               {"wrong option holds", "late = 20"});
        untrue("observed run differs", "/steps/2/set", R"({"world.gravity": 0})",
               {"steps.watch", "does not hold"});
        untrue("shared reply", "/steps/5/options/1/reply", R"("Yes.")", {"same reply"});
        untrue("false claim", "/steps/0/claims", R"(["height == 21"])", {"steps.intro", "height == 21"});
        untrue("goal met at the start", "/steps/3/values/target/pick", "[8, 20]", {"before any control"});
        untrue("beyond the slider", "/steps/3/values/target/pick", "[8, 12, 50]", {"No control", "25"});
        untrue("between the slider's steps", "/steps/3/values/target/pick", "[8.5]", {"No control", "4.25"});
        untrue("control not shown", "/steps/3/controls", "[]", {"No control"});
        untrue("solution misses", "/steps/3/solution/world.gravity", "3", {"does not reach"});
        untrue("goal cannot be played", "/steps/3/playback", R"("locked")", {"cannot play"});
        untrue("working is wrong", "/steps/4/working", R"("g * time / 2")", {"The working"});
        untrue("mistake is right for one pupil", "/steps/4/mistakes/0/value", "18", {"own reply", "g = 6"});

        const auto bad = [](const char* name, const QString& pointer, const QString& json,
                            const QStringList& words) {
            QTest::newRow(name) << pointer << json << int{BadInput} << words;
        };
        bad("newer format", "/format", "2", {"newer"});
        bad("no steps", "/steps", "[]", {"from 1 to 100"});
        bad("kind", "/steps/1/kind", R"("predcit")", {"steps[2].kind", "“predict”?"});
        bad("key", "/steps/3/soluton", "{}", {"steps.reach", "“solution”?"});
        bad("step id twice", "/steps/2/id", R"("guess")", {"Another step"});
        bad("option id twice", "/steps/1/options/1/id", R"("same")", {"Another option"});
        bad("placeholder", "/steps/0/text", R"("{hieght}")", {"steps.intro.text", "“height”?"});
        bad("measure in the question", "/steps/3/question", R"("{speed}")", {"steps.reach.question"});
        bad("name in a claim", "/steps/1/options/0/claim", R"("erly > 1")", {"options[1].claim", "“early”?"});
        bad("no claim", "/steps/1/options/0/claim", "null", {"“claim” is missing"});
        bad("misconception", "/steps/1/options/0/misconception", R"("stedy")", {"“steady”?"});
        bad("unnamed wrong option", "/steps/1/options/0/misconception", "null", {"misconception"});
        bad("no right option", "/steps/5/options/0",
            R"({"id": "a", "text": "a", "reply": "a", "misconception": "steady"})", {"Exactly one"});
        bad("no hints", "/steps/4/hints", "[]", {"worked solution"});
        bad("typed answer", "/steps/4/values/speed", R"({"formula": "21"})", {"read from the scene"});
        bad("observes no prediction", "/steps/2/of", R"("intro")", {"not a prediction"});
        bad("later step", "/steps/2/of", R"("work")", {"No earlier step"});
        bad("scene", "/scene", R"("drops.windfall")", {"“drop.windfall”?"});
        bad("scene elsewhere", "/scene", R"("../sample/drop.windfall")", {"no file named"});
        bad("reading", "/steps/4/values/speed", R"("ball.sped")", {"steps.work.values.speed", "ball.speed"});
        bad("measure", "/steps/3/measure/speed", R"("ball.sped")", {"steps.reach", "ball.speed"});
        bad("setting", "/steps/0/set", R"({"heigth": 3})", {"steps.intro", "“height”?"});
        bad("until", "/steps/0/until", R"("bal.y < 0")", {"steps.intro", "bal"});
        bad("instant never comes", "/steps/1/values/early/at", R"("ball.y > 99")", {"never turns true"});
        bad("not finite", "/steps/0/values/odd", R"({"formula": "height / 0"})", {"finite"});
        bad("graph", "/steps/1/graphs", R"(["sped"])", {"steps.guess.graphs", "“speed”?"});
        bad("control", "/steps/3/controls", R"(["gravty"])", {"controls.ui", "“gravity”?"});
        bad("endless run", "/steps/0/for", "1e9", {"out of range"});
    }

    void failsOnABrokenLesson() {
        QFETCH(QString, pointer);
        QFETCH(QString, json);
        QFETCH(int, status);
        QFETCH(QStringList, words);
        const SampleLesson sample;
        sample.set(pointer, json);
        expectFailure(run({"check", sample.folder()}), status, words << "lesson.json");
    }

    void refusesBrokenFilesBesideTheLesson() {
        const auto broken = [](const QString& file, const QByteArray& before, const QByteArray& after,
                               const QString& word) {
            const SampleLesson good;
            const SampleLesson sample;
            sample.replace(file, before, after);
            expectFailure(run({"check", good.folder(), sample.folder()}), BadInput, {file, word});
        };
        broken("controls.ui", "world.gravity", "world.gravty", "world.gravity");
        broken("controls.ui", "world.gravity", "ball.speed", "no control can set");
        broken("controls.ui", "QuantitySlider", "QuantitySlidr", "“QuantitySlider”?");
        broken("controls.ui", "</layout>", "", "line");
        broken("controls.ui", ">20<", ">0<", "minimum");
        broken("drop.windfall", "ball.speed", "ball.sped", "stage.graphs");
        broken("drop.windfall", "\"y\": \"height\"", "\"mass\": -1", "mass");
    }

    void refusesWhatIsNotThere() {
        const QTemporaryDir empty;
        expectFailure(run({"check", empty.path()}), BadInput, {empty.path(), "lesson.json"});
        expectFailure(run({"check", empty.filePath("a.windfall")}), BadInput, {"a.windfall"});
    }
};

WINDFALL_SUITE(CheckTest)
#include "CheckTest.moc"
