// The files of tests/formats are as releases wrote them. Add to them, and never change them.

#include "app/classroom/HandIn.h"
#include "app/editor/DraftFile.h"
#include "app/editor/Recovery.h"
#include "app/files/InputError.h"
#include "app/lessons/Course.h"
#include "app/lessons/Glossary.h"
#include "app/lessons/LessonCheck.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/ProgressFile.h"
#include "app/lessons/SharedFile.h"
#include "app/playgrounds/Playground.h"
#include "app/settings/RecentFiles.h"
#include "app/settings/SettingsStore.h"
#include "physics/run/Simulation.h"
#include "tests/support/Paths.h"
#include "tests/support/Suite.h"

#include <QDirIterator>
#include <QTemporaryDir>
#include <QTest>

#include <cmath>

using namespace windfall;
using namespace windfall::app;

namespace {

QString folderOf(const QString& path) {
    return QFileInfo(path).absolutePath();
}

void refuseUnless(bool holds, const QString& why) {
    if (!holds) {
        throw InputError({}, {}, why);
    }
}

Json toJson(const QStringList& texts) {
    Json list = Json::array();
    for (const QString& text : texts) {
        list.push_back(text.toStdString());
    }
    return list;
}

// Each of these opens a file as the program does, and gives back what it took in, in the file's own terms.

Json reopenScene(const QString& path) {
    const CheckReport report = checkScene(path);
    refuseUnless(report.faults.isEmpty(), report.faults.join(u'\n'));
    return Json::parse(textOf(readDraftFile(path)));
}

/// A lesson is never written from what was read, so playing it through shows that its steps are whole.
Json playThrough(const Lesson& lesson, Json written) {
    const CheckReport report = checkLesson(lesson);
    refuseUnless(report.faults.isEmpty(), report.faults.join(u'\n'));
    refuseUnless(lesson.steps.size() == written["steps"].size() &&
                     lesson.review.size() == written["review"].size(),
                 "A step was left out.");
    written["title"] = lesson.title.toStdString();
    for (std::size_t index = 0; index < lesson.steps.size(); ++index) {
        const Step& step = lesson.steps[index];
        written["steps"][index].update({{"kind", step.kind.toStdString()},
                                        {"text", step.text.toStdString()},
                                        {"question", step.question.toStdString()},
                                        {"hints", toJson(step.hints)},
                                        {"controls", toJson(step.display.controls)}});
    }
    return written;
}

Json reopenLesson(const QString& path) {
    return playThrough(readLesson(folderOf(path)), readJsonFile(path));
}

Json reopenLessonFile(const QString& path) {
    Json document = readLessonDocument(path);
    document["lesson"] = playThrough(readLessonFile(path), document["lesson"]);
    return document;
}

Json reopenCourse(const QString& path) {
    Json units;
    for (const CourseUnit& unit : readCourse(folderOf(path)).units) {
        units.push_back({{"id", unit.id.toStdString()}, {"title", unit.title.toStdString()}});
        for (const Lesson& lesson : unit.lessons) {
            units.back()["lessons"].push_back(lesson.id.toStdString());
        }
    }
    return {{"units", units}};
}

Json reopenGlossary(const QString& path) {
    const Glossary glossary(path);
    Json terms;
    for (const Term& term : glossary.terms()) {
        terms.push_back({{"id", term.id.toStdString()},
                         {"name", term.name.toStdString()},
                         {"symbol", plainText(term.symbol).toStdString()},
                         {"unit", term.unit.toStdString()},
                         {"definition", plainText(term.definition).toStdString()},
                         {"forms", term.forms.match("It works.").captured().toStdString()},
                         {"only", term.only.match("The work done.").captured().toStdString()},
                         {"unless", term.unless.match("Now work it out.").captured().toStdString()},
                         {"gives_away", toJson(term.givesAway)}});
    }
    return {{"terms", terms}};
}

Json toJson(const NamedSettings& settings) {
    Json entry{{"name", settings.name.toStdString()}};
    for (const auto& [name, value] : settings.values) {
        entry["set"][name.toStdString()] = value;
    }
    return entry;
}

Json reopenPlaygrounds(const QString& path) {
    Json all;
    for (const Playground& playground : readPlaygrounds(folderOf(path))) {
        Json entry{{"id", playground.id.toStdString()},
                   {"title", playground.title.toStdString()},
                   {"summary", playground.summary.toStdString()},
                   {"card", playground.card.toStdString()},
                   {"arrows", toJson(playground.arrows)}};
        for (const NamedSettings& preset : playground.presets) {
            entry["presets"].push_back(toJson(preset));
        }
        for (const auto& [name, range] : playground.launch) {
            entry["launch"][name.toStdString()] = {range.min, range.max};
        }
        all.push_back(entry);
    }
    return {{"playgrounds", all}};
}

Json reopenSettings(const QString& path) {
    const SettingsStore store(path);
    refuseUnless(store.notice().isEmpty(), store.notice());
    Json all;
    for (const char* scene : {"room", "ramp"}) {
        for (const NamedSettings& settings : store.saved(scene)) {
            all.push_back(toJson(settings));
            all.back()["scene"] = scene;
        }
    }
    return {{"settings", all}};
}

Json reopenProgress(const QString& path) {
    const Json document = readJsonFile(path);
    return app::toJson(readProfile(JsonNode(document, path)));
}

Json reopenHandIn(const QString& path) {
    saveHandIn(path, readHandIn(path));
    return readJsonFile(path);
}

Json reopenRecovery(const QString& path) {
    const QTemporaryDir alone;
    QFile::copy(path, alone.filePath("left.json"));
    const std::optional<Work> work = Recovery(alone.path()).adopt();
    refuseUnless(work.has_value(), "It is passed over.");
    return {{"path", work->path.toStdString()},
            {"title", work->title.toStdString()},
            {"scene", Json::parse(textOf(work->draft))}};
}

Json reopenRecent(const QString& path) {
    RecentFiles recent(path);
    refuseUnless(!recent.paths().isEmpty(), "It is passed over.");
    recent.add(path);
    Json saved = readJsonFile(path);
    saved["files"].erase(0);
    return saved;
}

struct Format {
    const char* name;
    QStringList samples; ///< the newest last
    Json (*reopen)(const QString& path);
    QStringList sources; ///< that read its version
};

const std::vector<Format>& formats() {
    static const std::vector<Format> all{
        {"scene",
         {"scene-1.windfall", "scene-1-soft.windfall", "scene-1-measured.windfall"},
         reopenScene,
         {"SceneFile.cpp"}},
        {"lesson", {"course-1/every-kind/lesson.json"}, reopenLesson, {"Lesson.cpp", "Outline.cpp"}},
        {"lesson file", {"lesson-file-1.windfall-lesson"}, reopenLessonFile, {"LessonFile.cpp"}},
        {"course", {"course-1/course.json"}, reopenCourse, {"Course.cpp"}},
        {"glossary", {"glossary-1.json"}, reopenGlossary, {"Glossary.cpp"}},
        {"playgrounds", {"playgrounds-1/playgrounds.json"}, reopenPlaygrounds, {"Playground.cpp"}},
        {"settings", {"settings-1.json"}, reopenSettings, {"SettingsStore.cpp"}},
        {"progress", {"progress-1.json", "progress-2.json"}, reopenProgress, {"ProgressFile.cpp"}},
        {"hand-in", {"hand-in-1.windfall-work"}, reopenHandIn, {"HandIn.cpp", "SharedFile.cpp"}},
        {"recovery", {"recovery-1.json"}, reopenRecovery, {"Recovery.cpp"}},
        {"recent", {"recent-1.json"}, reopenRecent, {"RecentFiles.cpp"}},
    };
    return all;
}

/// A copy of all the samples, since opening one may write to it.
class Samples : public QTemporaryDir {
public:
    Samples() {
        const QDir frozen(WINDFALL_SOURCE_DIR "/tests/formats");
        for (QDirIterator files(frozen.path(), QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
            const QString copy = filePath(frozen.relativeFilePath(files.next()));
            QDir().mkpath(folderOf(copy));
            saveBytes(copy, readBytes(files.filePath()));
        }
    }
};

/// The places of the values that `kept` lacks or has otherwise. Only the version may differ.
QStringList lostFrom(const Json& sample, const Json& kept) {
    QStringList lost;
    for (const auto& leaf : sample.flatten().get<std::map<std::string, Json>>()) {
        const Json::json_pointer place(leaf.first);
        if (place.back() != "format" && !(kept.contains(place) && kept[place] == sample[place])) {
            lost << QString::fromStdString(leaf.first);
        }
    }
    return lost;
}

} // namespace

class FrozenFormatsTest : public QObject {
    Q_OBJECT

private slots:
    void opensWhole_data() {
        QTest::addColumn<int>("index");
        for (int index = 0; index < std::ssize(formats()); ++index) {
            QTest::newRow(formats()[index].name) << index;
        }
    }

    void opensWhole() {
        QFETCH(const int, index);
        const Samples folder;
        for (const QString& name : formats()[index].samples) {
            const Json sample = readJsonFile(folder.filePath(name));
            try {
                QCOMPARE(lostFrom(sample, formats()[index].reopen(folder.filePath(name))), QStringList());
            } catch (const InputError& error) {
                QFAIL(error.what());
            }
        }
    }

    void everyVersionHasASample_data() { opensWhole_data(); }

    /// So the version after the newest sample's must be refused.
    void everyVersionHasASample() {
        QFETCH(const int, index);
        const Format& format = formats()[index];
        const Samples folder;
        Json newest{{"format", 0}};
        for (const QString& name : format.samples) {
            const int before = newest["format"].get<int>();
            newest = readJsonFile(folder.filePath(name));
            QVERIFY(newest["format"] == before || newest["format"] == before + 1);
        }
        newest["format"] = newest["format"].get<int>() + 1;
        const QString path = folder.filePath(format.samples.last());
        saveBytes(path, QByteArray::fromStdString(newest.dump()));
        QVERIFY_THROWS_EXCEPTION(InputError, format.reopen(path));
    }

    void everyFormatIsInTheTable() {
        QStringList unlisted;
        for (const char* layer : {WINDFALL_SOURCE_DIR "/app", WINDFALL_SOURCE_DIR "/ui"}) {
            for (QDirIterator files(layer, {"*.cpp"}, QDir::Files, QDirIterator::Subdirectories);
                 files.hasNext();) {
                const QByteArray code = readBytes(files.next());
                if (code.contains(".formatVersion(") || code.contains("readSharedFile(")) {
                    unlisted << files.fileName();
                }
            }
        }
        for (const Format& format : formats()) {
            for (const QString& source : format.sources) {
                QVERIFY2(unlisted.removeOne(source), qPrintable(source));
            }
        }
        QCOMPARE(unlisted, QStringList());
    }

    void sceneOneMeansWhatItMeant() {
        physics::Simulation run(readSceneFile(WINDFALL_SOURCE_DIR "/tests/formats/scene-1.windfall").scene);
        run.advanceTo(1);
        const std::map<std::string, double> expected{
            {"stone.x", -8 + 3},
            {"stone.y", 20 + 4 - 10.0 / 2},
            {"crate.vx", (50 - 0.2 * 10 * 10) / 10},
            {"hoist.tension", 2.0 * 3 * 1 * 10 / (3 + 1)},
            {"wheel.omega", 2},
            {"belt.angle", 10},
            {"world.wind_x", 4},
        };
        for (const auto& [name, value] : expected) {
            QVERIFY2(std::abs(run.read(name) - value) < 1e-6, name.c_str());
        }
    }
};

WINDFALL_SUITE(FrozenFormatsTest)
#include "FrozenFormatsTest.moc"
