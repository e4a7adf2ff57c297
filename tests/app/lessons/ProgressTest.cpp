#include "app/lessons/Lesson.h"
#include "app/lessons/ProgressStore.h"

#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;
using namespace windfall::tests;

class ProgressTest : public QObject {
    Q_OBJECT

private slots:
    void init() {
        m_folder = std::make_unique<QTemporaryDir>();
        m_path = m_folder->filePath("pupil.json");
    }

    void survivesARestart() {
        ProgressStore store(m_path);
        const quint32 seed = store.lesson("apple").seed;
        store.visit("apple", "moon");
        store.record("apple", "moon", {Outcome::Wrong, {}, {}, "9,8", "steady"});
        store.record("apple", "moon", {Outcome::Unclear, {}, {}, "?"});
        store.recordHints("apple", "moon", 2);
        store.recordHints("apple", "moon", 1);
        store.record("apple", "moon", {Outcome::Right, {}, {}, "2 m/s²"});
        store.record("apple", "moon", {Outcome::Wrong, {}, {}, "just trying"});

        const ProgressStore later(m_path);
        QCOMPARE(later.notice(), QString());
        QCOMPARE(later.lastLesson(), "apple");
        QCOMPARE(later.lesson("apple").seed, seed);
        QCOMPARE(later.lesson("apple").currentStep, "moon");
        QVERIFY(
            (later.lesson("apple").step("moon") == StepProgress{true, "2 m/s²", 1, 2, {"steady"}, {"9,8"}}));
        QCOMPARE(QDir(m_folder->path()).entryList(QDir::Files | QDir::Hidden), QStringList{"pupil.json"});
    }

    void opensFormatOne() {
        writeFile(m_path, readBytes(WINDFALL_SOURCE_DIR "/tests/formats/progress-1.json"));
        const LessonProgress progress = ProgressStore(m_path).lesson("sample");
        QCOMPARE(progress.seed, 4000000000U);
        QVERIFY((progress.step("work") == StepProgress{false, "9,8 m/s²", 2, 1}));
        QCOMPARE(progress.step("guess").misconceptions, QStringList{"steady"});
        QCOMPARE(progress.missed, QStringList{"steady"});
    }

    void opensFormatTwo() {
        writeFile(m_path, readBytes(WINDFALL_SOURCE_DIR "/tests/formats/progress-2.json"));
        const ProgressStore store(m_path);
        QCOMPARE(store.name(), "Zoë");
        QCOMPARE(store.lesson("sample").missed, QStringList{"heavy"});
        QVERIFY((store.lesson("u-review").questions.at(0) == PickedQuestion{"sample", "again", {"steady"}}));
    }

    void followsIdsWhenALessonChanges() {
        const SampleLesson sample;
        Lesson lesson = readLesson(sample.folder());
        LessonProgress progress{0, "work", {{"intro", {true}}, {"removed", {true}}}};
        QCOMPARE(progress.resumeAt(lesson), 4);
        lesson.steps.erase(lesson.steps.begin() + 2);
        QCOMPARE(progress.resumeAt(lesson), 3);
        QCOMPARE(progress.stepsDone(lesson), 1);
        progress.currentStep = "removed";
        QCOMPARE(progress.resumeAt(lesson), 1);
    }

    void startsOneLessonAgain() {
        ProgressStore store(m_path);
        store.markDone("apple", "a");
        store.markDone("mass", "a");
        const quint32 seed = store.lesson("apple").seed;
        store.startAgain("apple");
        QVERIFY(!store.lesson("apple").step("a").done);
        QVERIFY(store.lesson("apple").seed != seed);
        QVERIFY(store.lesson("mass").step("a").done);
    }

    void twoCopiesKeepEachOthersWork() {
        ProgressStore one(m_path);
        ProgressStore other(m_path);
        one.markDone("apple", "a");
        other.markDone("apple", "b");
        one.markDone("apple", "c");
        QCOMPARE(ProgressStore(m_path).lesson("apple").steps.size(), 3);
    }

    void setsDamagedFilesAside() {
        const QByteArray cutShort = "{\"format\": 1, \"seed\": 3, \"less";
        writeFile(m_path, cutShort);
        ProgressStore store(m_path);
        store.markDone("apple", "a");
        QVERIFY(store.notice().contains("pupil.json.damaged"));
        QVERIFY(ProgressStore(m_path).lesson("apple").step("a").done);

        QVERIFY2(store.notice().contains("line 1"), qPrintable(store.notice()));

        writeFile(m_path, "[]");
        QVERIFY(ProgressStore(m_path).notice().contains("damaged-2"));
        QCOMPARE(readBytes(m_path + ".damaged"), cutShort);
    }

    void leavesANewerFileAlone() {
        const QByteArray newer = R"({"format": 3})";
        writeFile(m_path, newer);
        ProgressStore store(m_path);
        store.markDone("apple", "a");
        QVERIFY(store.notice().contains("newer"));
        QVERIFY(store.lesson("apple").step("a").done);
        QCOMPARE(readBytes(m_path), newer);
    }

    void carriesOnWhenItCannotSave() {
        // A file where the folder should be stops even root from writing.
        writeFile(m_path, "in the way");
        const QString inside = m_path + "/pupil.json";
        ProgressStore store(inside);
        store.markDone("apple", "a");
        QVERIFY(store.notice().contains("cannot be saved"));

        QFile::remove(m_path);
        store.markDone("apple", "b");
        QCOMPARE(store.notice(), QString());
        QCOMPARE(ProgressStore(inside).lesson("apple").steps.size(), 2);
    }

private:
    std::unique_ptr<QTemporaryDir> m_folder;
    QString m_path;
};

WINDFALL_SUITE(ProgressTest)
#include "ProgressTest.moc"
