#include "app/classroom/HandIn.h"

#include "app/classroom/LessonShelf.h"
#include "app/classroom/Work.h"
#include "app/lessons/Outline.h"
#include "app/lessons/PreparedStep.h"
#include "app/lessons/Review.h"
#include "app/lessons/judges/Trace.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

namespace {

constexpr auto frozen = WINDFALL_SOURCE_DIR "/tests/formats/hand-in-1.windfall-work";

void answer(ProgressStore& store, const Lesson& lesson, const QString& step, const QString& response) {
    store.record(lesson.id, step,
                 judgeAnswer(prepareStep(lesson, lesson.indexOf(step), store.lesson(lesson.id)), response));
}

} // namespace

class HandInTest : public QObject {
    Q_OBJECT

private slots:
    void opensFormatOne() {
        const HandIn handIn = readHandIn(frozen);
        QCOMPARE(handIn.pupil, "Zoë");
        QCOMPARE(handIn.made, QDateTime({2026, 3, 1}, {9, 30}, Qt::UTC));
        const StepWork& work = *handIn.lessons.at(0).step("work");
        QCOMPARE(work.answers, QStringList({"4", "12 m/s"}));
        QVERIFY(work.role == Role::Question && work.done && !work.rightFirstTime && work.wrongTries == 1 &&
                work.hintsSeen == 2);
        QCOMPARE(handIn.lessons[0].step("sketch")->drawing->max, 20);
        saveHandIn(m_folder.filePath("again"), handIn);
        QVERIFY(readJsonFile(m_folder.filePath("again")) == readJsonFile(frozen));
    }

    void namesWhatIsWrongWithAFile() {
        const std::vector<std::tuple<const char*, Json, const char*>> faults{
            {"/format", 2, "newer Windfall"},
            {"/pupil", " ", "no name"},
            {"/made", "yesterday", "must be a time"},
            {"/lessons", Json::array(), "no work"},
            {"/lessons/0/steps/1/drawing/max", 0, "below"},
            {"/lessons/0/steps/2/wrong_tries", -1, "out of range"},
            {"/lessons/0/steps/2/id", "intro", "Another step"},
            {"/lessons/0/steps/2/answers", std::vector<std::string>(101), "at most 100"},
            {"/lessons/0/title", std::string(mostHandInBytes, 'x'), "limit is 4 MB"}};
        for (const auto& [pointer, value, cause] : faults) {
            Json document = readJsonFile(frozen);
            document[Json::json_pointer(pointer)] = value;
            writeFile(m_folder.filePath("bad"), QByteArray::fromStdString(document.dump()));
            QVERIFY2(refusalOf([&] { readHandIn(m_folder.filePath("bad")); }).contains(cause), pointer);
        }
    }

    void holdsEveryKindOfAnswerInWords() {
        const Lesson lesson = readLesson(WINDFALL_SOURCE_DIR "/tests/app/lessons/boards");
        ProgressStore store = ProgressStore::inMemory(1);
        const Trace flat(traceColumns, 0.25);
        answer(store, lesson, "sketch", toText(flat));
        answer(store, lesson, "forces", "weight 0 -1;motion 0 1");
        answer(store, lesson, "forces", "weight 0 -1");
        answer(store, lesson, "rank", "fast>heavy=light");
        store.keepDraft(lesson.id, "words", "Not handed in yet");
        store.keepDraft(lesson.id, "practical", "1 1 1 1");
        const LessonWork work = workOf(lesson, store.lesson(lesson.id));

        const StepWork& sketch = *work.step("sketch");
        QVERIFY(sketch.role == Role::Prediction && !sketch.rightFirstTime);
        QCOMPARE(traceFromText(sketch.drawing->sketch), flat);
        const double span = sketch.drawing->max - sketch.drawing->min;
        for (int column = 0; column < traceColumns; ++column) {
            // Thrown up at 20 m/s where g is 10 m/s², for 4 s.
            const double velocity = 20 - 10 * 4 * placeOfColumn(column);
            QVERIFY(qAbs(traceFromText(sketch.drawing->truth)[column] - velocity / span) < 0.001);
        }
        QCOMPARE(work.step("forces")->answers, QStringList({"Force of motion ↑, Weight ↓", "Weight ↓"}));
        QCOMPARE(work.step("forces")->misconceptions, QStringList{"impetus"});
        QCOMPARE(work.misconceptions.back().text, "Motion needs a force.");
        QCOMPARE(work.step("rank")->answers, QStringList{"Fast > Light = Heavy"});
        QVERIFY(work.step("rank")->rightFirstTime);
        QCOMPARE(work.step("words")->answers, QStringList{"Not handed in yet"});
        QVERIFY(work.step("practical")->answers.isEmpty());
        QVERIFY(work.step("watch")->role == Role::Reading && work.step("match")->role == Role::Challenge);
    }

    void aChangedLessonIsAnotherEdition() {
        const SampleLesson sample;
        const QString before = workOf(readLesson(sample.folder()), {}).edition;
        sample.replace("drop.windfall", "\"value\": 20", "\"value\": 21");
        QVERIFY(workOf(readLesson(sample.folder()), {}).edition != before);
    }

    void aReviewIsHandedInToo() {
        const Course course = readCourseOutline();
        ProgressStore store = ProgressStore::inMemory(1);
        const Lesson review = openReview(*course.unitOf("mass"), store);
        const QString idea = review.sourceOf(0).misconceptions.front().id;
        store.record(review.id, review.steps[0].id, {Outcome::Wrong, {}, {}, "?", idea});
        LessonShelf shelf(m_folder.path());
        const std::vector<Homework> homework = homeworkOf(store, course, shelf);
        QCOMPARE(homework.size(), 1);
        const LessonWork work = workOf(homework[0].read(), homework[0].progress);
        QCOMPARE(work.title, "Review: Forces");
        QCOMPARE(work.steps.size(), 5);
        QCOMPARE(work.misconceptions.at(0).id, review.sourceOf(0).id + u'/' + idea);
    }

private:
    QTemporaryDir m_folder;
};

WINDFALL_SUITE(HandInTest)
#include "HandInTest.moc"
