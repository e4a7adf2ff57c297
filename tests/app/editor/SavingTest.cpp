#include "app/editor/Drawing.h"
#include "app/editor/Recovery.h"
#include "app/files/InputError.h"
#include "app/settings/RecentFiles.h"
#include "tests/app/editor/Bench.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>
#endif

using namespace windfall;
using namespace windfall::tests;

namespace {

const char* const samples = WINDFALL_SOURCE_DIR "/tests/formats/";

void write(const QString& path, const QByteArray& bytes) {
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    file.write(bytes);
}

/// With its keys in order, and without what the editor may add: ids for entries that had none.
nlohmann::json contentOf(const QString& path, const nlohmann::json& original = {}) {
    nlohmann::json file = nlohmann::json::parse(app::readJsonFile(path).dump());
    for (const auto& section : original.items()) {
        for (std::size_t i = 0; section.value().is_array() && i < section.value().size(); ++i) {
            if (!section.value()[i].contains("id")) {
                file[section.key()][i].erase("id");
            }
        }
        if (section.value().empty()) {
            file.emplace(section.key(), section.value());
        }
    }
    return file;
}

#ifdef Q_OS_UNIX
/// Returns its status, as waitpid() gives it.
int inAnotherProcess(const std::function<int()>& work) {
    const pid_t child = fork();
    if (child == 0) {
        _exit(work());
    }
    int status = 0;
    waitpid(child, &status, 0);
    return status;
}

/// No file may grow beyond `room` bytes, and `onFull` is what happens at that instant. Exits with 1 if the
/// save was refused.
int saveWithRoomFor(rlim_t room, void (*onFull)(int), const app::Draft& draft, const QString& path) {
    return inAnotherProcess([&] {
        const rlimit limit{room, room};
        setrlimit(RLIMIT_FSIZE, &limit);
        std::ignore = std::signal(SIGXFSZ, onFull);
        try {
            app::saveDraft(draft, path);
            return 0;
        } catch (const app::InputError& error) {
            return error.message().contains("could not be saved") ? 1 : 2;
        }
    });
}
#endif

} // namespace

class SavingTest : public QObject {
    Q_OBJECT

private slots:
    void everyShippedSceneLosesNothing() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("copy.windfall");
        int count = 0;
        for (QDirIterator scenes(":/", {"*.windfall"}, QDir::Files, QDirIterator::Subdirectories);
             scenes.hasNext(); ++count) {
            const nlohmann::json original = contentOf(scenes.next());
            app::saveDraft(app::readDraftFile(scenes.filePath()), path);
            QVERIFY2(contentOf(path, original) == original, qPrintable(scenes.filePath()));
        }
        QVERIFY(count > 40);
    }

    void awkwardValuesSurvive() {
        const QTemporaryDir folder;
        const QString name = QStringLiteral("Ω \"<b>\" \\ ☃");
        Bench bench;
        bench.use(app::drawBall, {{0, 1}});
        bench.type("ball", "label", name);
        bench.draft.set("ball", "mass", 0.1 + 0.2);
        bench.draft.set("ball", "y", -1e-300); // in the floor, so it cannot run
        app::saveDraft(bench.draft, folder.filePath("a.windfall"));
        const app::Layout read(app::readDraftFile(folder.filePath("a.windfall")));
        QCOMPARE(read.draft().label("ball"), name);
        QVERIFY(read.number("ball", "mass") == 0.1 + 0.2 && read.number("ball", "y") == -1e-300);
    }

    void aNewerFileIsRefusedAndLeftAlone() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("future.windfall");
        const QByteArray future = R"({"format": 2, "fluids": []})";
        write(path, future);
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::readDraftFile(path));
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::saveDraft(app::emptyDraft(), path));
        QCOMPARE(app::readBytes(path), future);
    }

#ifdef Q_OS_UNIX
    void aKillOrAFullDiskLeavesTheOldFileWhole() {
        const QTemporaryDir folder;
        const QString path = folder.filePath("work.windfall");
        for (const app::Maker& maker : {app::Maker(app::drawBall), app::Maker(app::pourBalls)}) {
            app::saveDraft(app::emptyDraft(), path);
            const QByteArray old = app::readBytes(path);
            Bench bench;
            bench.use(maker, {{0, 1}});
            const rlim_t size = app::textOf(bench.draft).size();
            for (const rlim_t room : {rlim_t(0), size / 2, size - 1}) {
                const int killed =
                    saveWithRoomFor(room, [](int) { kill(getpid(), SIGKILL); }, bench.draft, path);
                QVERIFY(WIFSIGNALED(killed) && WTERMSIG(killed) == SIGKILL);
                QCOMPARE(app::readBytes(path), old);
                const int full = saveWithRoomFor(room, SIG_IGN, bench.draft, path);
                QVERIFY(WIFEXITED(full) && WEXITSTATUS(full) == 1);
                QCOMPARE(app::readBytes(path), old);
            }
            QCOMPARE(saveWithRoomFor(size, SIG_IGN, bench.draft, path), 0);
            QCOMPARE(app::readBytes(path).toStdString(), app::textOf(bench.draft));
        }
    }

    void workOutlivesAKilledProgram() {
        const QTemporaryDir folder;
        Bench bench;
        bench.use(app::drawRamp, {{0, 0}});
        inAnotherProcess([&] {
            app::Recovery recovery(folder.path());
            recovery.keep({bench.draft, {}, "Mine"});
            while (QDir(folder.path()).entryList({"*.json"}).isEmpty()) {
                usleep(1000);
            }
            return kill(getpid(), SIGKILL);
        });
        app::Recovery next(folder.path());
        QCOMPARE(app::textOf(next.adopt().value().draft), app::textOf(bench.draft));
        // Another window must not take it too.
        QVERIFY(!app::Recovery::hasWork(folder.path()));
    }
#endif

    void theFrozenFormatsAreRead() {
        const QTemporaryDir folder;
        const QByteArray sample = app::readBytes(QString(samples) + "recovery-1.json");
        const QByteArray newer = QByteArray(sample).replace("\"format\":1", "\"format\":2");
        write(folder.filePath("newer.json"), newer);
        write(folder.filePath("damaged.json"), sample.left(90));
        QVERIFY(!app::Recovery::hasWork(folder.path()));
        write(folder.filePath("left.json"), sample);
        {
            app::Recovery recovery(folder.path());
            const app::Work work = recovery.adopt().value();
            QCOMPARE(work.path, "/home/teacher/drop.windfall");
            QCOMPARE(app::Layout(work.draft).number("ball", "y"), 3);
            recovery.forget();
        }
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList({"damaged.json", "newer.json"}));
        QCOMPARE(app::readBytes(folder.filePath("newer.json")), newer);

        write(folder.filePath("recent"), app::readBytes(QString(samples) + "recent-1.json"));
        app::RecentFiles(folder.filePath("recent")).add(folder.filePath("newer.json"));
        QCOMPARE(app::RecentFiles(folder.filePath("recent")).paths(),
                 QStringList({folder.filePath("newer.json"), ":/scenes/ramp.windfall"}));
    }
};

WINDFALL_SUITE(SavingTest)
#include "SavingTest.moc"
