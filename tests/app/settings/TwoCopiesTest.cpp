#include "app/editor/DraftFile.h"
#include "app/editor/Recovery.h"
#include "app/lessons/Profiles.h"
#include "app/settings/RecentFiles.h"
#include "app/settings/SettingsStore.h"
#include "tests/support/Suite.h"

#include <QDir>
#include <QProcess>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <iostream>

using namespace windfall::app;

namespace {

constexpr int patience = 300'000; ///< ms
constexpr int rounds = 40;
constexpr const char* nameVariable = "WINDFALL_TEST_COPY";
constexpr std::string_view readyWord = "The copy is ready.";

/// Set in a process that a test has started to act as one copy of the program, in the current folder.
QString copyName() {
    return qEnvironmentVariable(nameVariable);
}

/// Tells the test, and waits for its word.
void waitForTest() {
    std::cerr << readyWord << '\n';
    std::cin.get();
}

/// Another process, which runs the current test function with copyName() set.
class Copy : public QProcess {
public:
    Copy(const QString& name, const QString& folder) {
        QProcessEnvironment variables = QProcessEnvironment::systemEnvironment();
        variables.insert(nameVariable, name);
        setProcessEnvironment(variables);
        setWorkingDirectory(folder);
        setReadChannel(StandardError);
        start(QCoreApplication::applicationFilePath(), {"TwoCopiesTest", QTest::currentTestFunction()});
    }

    [[nodiscard]] bool isReady() {
        while (canReadLine() || waitForReadyRead(patience)) {
            if (canReadLine() && readLine().startsWith(readyWord)) {
                return true;
            }
        }
        return false;
    }

    void go() {
        write("\n");
        waitForBytesWritten(patience);
    }

    [[nodiscard]] bool succeeds() {
        waitForFinished(patience);
        return state() == NotRunning && exitStatus() == NormalExit && exitCode() == 0;
    }
};

/// Each has read the files before any of them writes.
bool runTogether(const QString& folder) {
    Copy first("a", folder);
    Copy second("b", folder);
    if (!first.isReady() || !second.isReady()) {
        return false;
    }
    first.go();
    second.go();
    return first.succeeds() && second.succeeds();
}

QString numbered(const QString& name, int round) {
    return name + QString::number(round);
}

QStringList filesIn(const QTemporaryDir& folder) {
    return QDir(folder.path()).entryList(QDir::Files | QDir::Hidden);
}

} // namespace

class TwoCopiesTest : public QObject {
    Q_OBJECT

private slots:
    void noAnswerOfEitherIsLost() {
        if (!copyName().isEmpty()) {
            ProgressStore store("progress.json");
            waitForTest();
            for (int round = 0; round < rounds; ++round) {
                store.markDone("apple", numbered(copyName(), round));
                store.record("apple", "shared", {Outcome::Wrong});
            }
            QCOMPARE(store.notice(), QString());
            return;
        }
        const QTemporaryDir folder;
        QVERIFY(runTogether(folder.path()));
        const LessonProgress progress = ProgressStore(folder.filePath("progress.json")).lesson("apple");
        QCOMPARE(progress.step("shared").wrongTries, 2 * rounds);
        for (int round = 0; round < rounds; ++round) {
            QVERIFY(progress.step(numbered("a", round)).done && progress.step(numbered("b", round)).done);
        }
        QCOMPARE(filesIn(folder), QStringList{"progress.json"});
    }

    void aCopyWaitsForOneThatSavesSlowly() {
        if (!copyName().isEmpty()) {
            RecentFiles recent("recent.json");
            waitForTest();
            recent.add(":/scenes/ramp.windfall");
            return;
        }
        const QTemporaryDir folder;
        Copy other("a", folder.path());
        QVERIFY(other.isReady());
        StoredFile(folder.filePath("recent.json"), 1)
            .update([](const JsonNode&) {},
                    [&] {
                        other.go();
                        QTest::qSleep(1000);
                        return Json{{"format", 1}, {"files", {":/scenes/room.windfall"}}};
                    });
        QVERIFY(other.succeeds());
        QCOMPARE(RecentFiles(folder.filePath("recent.json")).paths(),
                 QStringList({":/scenes/ramp.windfall", ":/scenes/room.windfall"}));
    }

    void noSettingOfEitherIsLost() {
        if (!copyName().isEmpty()) {
            SettingsStore store("settings.json");
            QSettings preferences("preferences.conf", QSettings::IniFormat);
            waitForTest();
            for (int round = 0; round < rounds; ++round) {
                QCOMPARE(store.save("room", {numbered(copyName(), round), {{"wind", round}}}), QString());
            }
            preferences.setValue(copyName(), true);
            return;
        }
        const QTemporaryDir folder;
        QVERIFY(runTogether(folder.path()));
        const std::vector<NamedSettings> saved =
            SettingsStore(folder.filePath("settings.json")).saved("room");
        for (int round = 0; round < rounds; ++round) {
            for (const char* name : {"a", "b"}) {
                QCOMPARE(std::ranges::count(saved, NamedSettings{numbered(name, round), {{"wind", round}}}),
                         1);
            }
        }
        QCOMPARE(QSettings(folder.filePath("preferences.conf"), QSettings::IniFormat).allKeys(),
                 QStringList({"a", "b"}));
    }

    void noRecentFileOfEitherIsLost() {
        if (!copyName().isEmpty()) {
            RecentFiles recent("recent.json");
            waitForTest();
            for (int round = 0; round < RecentFiles::most / 2; ++round) {
                saveDraft(emptyDraft(), numbered(copyName(), round));
                recent.add(numbered(copyName(), round));
            }
            return;
        }
        const QTemporaryDir folder;
        QVERIFY(runTogether(folder.path()));
        QCOMPARE(RecentFiles(folder.filePath("recent.json")).paths().size(), RecentFiles::most);
    }

    void noPupilOfEitherIsLostEvenOfTheSameName() {
        if (!copyName().isEmpty()) {
            Profiles profiles("default.json");
            waitForTest();
            for (const QString& pupil : {copyName(), QStringLiteral("Sam")}) {
                QCOMPARE(profiles.add(pupil), QString());
                profiles.current().markDone("apple", copyName());
            }
            return;
        }
        const QTemporaryDir folder;
        QVERIFY(runTogether(folder.path()));
        Profiles profiles(folder.filePath("default.json"));
        QCOMPARE(profiles.names().size(), 4);
        QStringList work;
        for (const QString& pupil : profiles.names()) {
            profiles.switchTo(pupil);
            work << pupil.left(3) + ':' + (profiles.current().lesson("apple").step("a").done ? "a" : "") +
                        (profiles.current().lesson("apple").step("b").done ? "b" : "");
        }
        work.sort();
        QCOMPARE(work, QStringList({"Sam:a", "Sam:b", "a:a", "b:b"}));
    }

    void unsavedWorkIsRecoveredOnlyOnceItsCopyHasCrashed() {
        if (!copyName().isEmpty()) {
            Recovery recovery(QDir::currentPath());
            recovery.keep({emptyDraft(), {}, copyName()});
            waitForTest();
            return;
        }
        const QTemporaryDir folder;
        Copy first("a", folder.path());
        Copy second("b", folder.path());
        QTRY_COMPARE_WITH_TIMEOUT(QDir(folder.path()).entryList({"*.json"}).size(), 2, patience);
        QVERIFY(!Recovery::hasWork(folder.path()));
        for (auto [copy, title] : {std::pair(&second, "b"), std::pair(&first, "a")}) {
            copy->kill();
            QVERIFY(copy->waitForFinished(patience));
            Recovery recovery(folder.path());
            QCOMPARE(recovery.adopt().value().title, title);
            QVERIFY(!Recovery::hasWork(folder.path()));
            recovery.forget();
        }
    }

    void aCopyThatIsKilledWhileItSavesStopsNoOther() {
        if (!copyName().isEmpty()) {
            ProgressStore("progress.json").markDone("apple", "before");
            StoredFile("progress.json", 2)
                .update([](const JsonNode&) {},
                        [] {
                            waitForTest();
                            return Json();
                        });
            return;
        }
        const QTemporaryDir folder;
        Copy other("a", folder.path());
        QVERIFY(other.isReady());
        other.kill();
        QVERIFY(other.waitForFinished(patience));
        ProgressStore(folder.filePath("progress.json")).markDone("apple", "after");
        const LessonProgress progress = ProgressStore(folder.filePath("progress.json")).lesson("apple");
        QVERIFY(progress.step("before").done && progress.step("after").done);
        QCOMPARE(filesIn(folder), QStringList{"progress.json"});
    }
};

WINDFALL_SUITE(TwoCopiesTest)
#include "TwoCopiesTest.moc"
