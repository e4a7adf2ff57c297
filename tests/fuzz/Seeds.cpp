#include "tests/fuzz/Seeds.h"

#include "app/files/InputError.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/judges/Trace.h"
#include "tests/support/Paths.h"

#include <QDirIterator>

#include <set>

namespace windfall::tests {
namespace {

using app::Json;

QByteArrayList contentsUnder(const QString& folder, const QString& pattern) {
    QStringList paths;
    for (QDirIterator files(folder, {pattern}, QDir::Files, QDirIterator::Subdirectories); files.hasNext();) {
        paths << files.next();
    }
    paths.sort();
    QByteArrayList contents;
    for (const QString& path : std::as_const(paths)) {
        contents << app::readBytes(path);
    }
    return contents;
}

/// A lesson file with only one step, and the steps and scenes that this names.
Json cutDown(const Json& whole, const Json& step) {
    Json cut = whole;
    Json& lesson = cut["lesson"];
    lesson.erase("review");
    lesson.erase("teacher");
    Json kept = Json::array({step});
    const Json& steps = whole["lesson"]["steps"];
    for (auto earlier = steps.rbegin(); earlier != steps.rend(); ++earlier) {
        if (kept.front().value("like", kept.front().value("of", "")) == earlier->value("id", "")) {
            kept.insert(kept.begin(), *earlier);
        }
    }
    lesson["steps"] = kept;
    const std::string text = lesson.dump();
    for (const auto& scene : whole["scenes"].items()) {
        if (text.find(scene.key()) == std::string::npos) {
            cut["scenes"].erase(scene.key());
        }
    }
    return cut;
}

} // namespace

QString frozenSample(const QString& name) {
    return WINDFALL_SOURCE_DIR "/tests/formats/" + name;
}

QByteArrayList frozenSamples(const QString& pattern) {
    return contentsUnder(frozenSample({}), pattern);
}

QStringList sampleLessonFolders() {
    return {WINDFALL_SOURCE_DIR "/tests/app/lessons/sample", WINDFALL_SOURCE_DIR "/tests/app/lessons/boards"};
}

QByteArrayList sceneSeeds() {
    return frozenSamples("*.windfall") + contentsUnder(":/scenes", "*.windfall") +
           contentsUnder(":/lessons", "*.windfall");
}

/// Each step that is the first of its kind to use some key. Whole lessons would be slow to read.
QByteArrayList lessonSeeds() {
    QStringList folders = sampleLessonFolders();
    for (const QFileInfo& folder : QDir(":/lessons").entryInfoList(QDir::Dirs, QDir::Name)) {
        folders << folder.filePath();
    }
    QByteArrayList seeds = frozenSamples("*.windfall-lesson");
    std::set<std::pair<std::string, std::string>> seen;
    for (const QString& folder : std::as_const(folders)) {
        const Json whole = app::bundleFolder(folder);
        for (const Json& step : whole["lesson"]["steps"]) {
            const std::size_t known = seen.size();
            for (const auto& member : step.items()) {
                seen.emplace(step.value("kind", ""), member.key());
            }
            if (seen.size() > known) {
                seeds << QByteArray::fromStdString(cutDown(whole, step).dump());
            }
        }
    }
    return seeds;
}

/// Also under the id of a real lesson, so that the course has a use for them.
QByteArrayList progressSeeds() {
    QByteArrayList seeds = frozenSamples("progress-*");
    for (QByteArray seed : frozenSamples("progress-*")) {
        seeds << seed.replace("sample", "apple");
    }
    return seeds;
}

QByteArrayList tableSeeds() {
    return contentsUnder(WINDFALL_SOURCE_DIR "/tests/fuzz/tables", "*");
}

QByteArrayList answerSeeds() {
    app::Trace slope;
    slope.reserve(app::traceColumns);
    for (int column = 0; column < app::traceColumns; ++column) {
        slope.push_back(app::placeOfColumn(column));
    }
    return {"9,8",
            "9.8 m/s^2",
            "−9.8 m/s²",
            "1/2",
            "1.2e3 J",
            "1.2 × 10³ kg·m/s",
            "v = 36 km/h",
            "1 200,5 N",
            "45°",
            "grows",
            app::toText(slope).toUtf8(),
            "weight 0 -0.8;motion 0 0.5",
            "fast>heavy=light",
            "10 10 1 2;20 20 2 4;30 30 3 6|10 m/s²"};
}

QByteArrayList recoverySeeds() {
    QByteArrayList seeds = frozenSamples("recovery-*");
    for (const QByteArray& scene :
         frozenSamples("scene-*") + contentsUnder(":/scenes/things", "*.windfall")) {
        seeds << R"({"format": 1, "path": "", "title": "Left", "scene": )" + scene + '}';
    }
    return seeds;
}

} // namespace windfall::tests
