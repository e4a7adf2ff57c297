#include "app/lessons/LessonFile.h"

#include "app/files/InputError.h"
#include "app/files/TextDecoding.h"
#include "app/lessons/ControlsForm.h"
#include "app/lessons/SafeForm.h"
#include "app/lessons/SharedFile.h"
#include "app/stage/StageReader.h"

#include <QCryptographicHash>
#include <QFile>

namespace windfall::app {
namespace {

constexpr qsizetype longestTitle = 200; ///< characters

class Words {
    Q_DECLARE_TR_FUNCTIONS(LessonFile)
};

std::shared_ptr<const Bundle> readBundle(const JsonNode& root) {
    Bundle bundle{root.file(), Json::object(), {}};
    const auto scenes = root.at("scenes").members();
    if (scenes.empty() || scenes.size() > mostLessonScenes) {
        root.at("scenes").fail(Words::tr("A lesson file has from 1 to %1 scenes.").arg(mostLessonScenes));
    }
    for (const auto& [name, scene] : scenes) {
        bundle.scenes[name.toStdString()] = scene.json();
    }
    if (const QString form = root.textOr("controls"); !form.trimmed().isEmpty()) {
        bundle.form = safeForm(form, bundle.nameOfPart("controls"));
    }
    return std::make_shared<const Bundle>(std::move(bundle));
}

void requireShort(const QString& words, const QString& path, const QString& place) {
    if (words.size() > longestTitle) {
        throw InputError(path, place, Words::tr("This may have at most %1 characters.").arg(longestTitle));
    }
}

} // namespace

bool isLessonFile(const QString& path) {
    return isSharedFile(path, lessonFileSuffix, "lesson");
}

Json readLessonDocument(const QString& path) {
    const Json document = readSharedFile(path, "lesson", lessonFileFormat, mostLessonFileBytes);
    const JsonNode root(document, path);
    root.allowOnly({"windfall", "format", "lesson", "scenes", "controls"});
    root.at("lesson").formatVersion(lessonFormat);
    Json tidy{{"windfall", "lesson"},
              {"format", lessonFileFormat},
              {"lesson", root.at("lesson").json()},
              {"scenes", readBundle(root)->scenes}};
    if (const auto form = root.find("controls")) {
        tidy["controls"] = form->json();
    }
    return tidy;
}

void requireSafeParts(const Json& document) {
    std::ignore = readBundle(JsonNode(document, {}));
}

Lesson lessonOf(const Json& document, const QString& path) {
    const JsonNode root(document, path);
    Lesson empty;
    empty.bundle = readBundle(root);
    std::ignore = readControlsForm(empty.controlsForm(), empty.controlsFile());
    Lesson lesson = readLesson(root.at("lesson").named({}), empty);
    requireShort(lesson.title, path, "title");
    for (const Step& step : lesson.steps) {
        requireShort(step.title, path, "steps." + step.id + ".title");
    }
    lesson.id += u'@' + editionOf(document);
    if (!QFile::exists(":/art/cards/" + lesson.card + ".svg")) {
        lesson.card = QStringLiteral("review");
    }
    return lesson;
}

Lesson readLessonFile(const QString& path) {
    Lesson lesson = lessonOf(readLessonDocument(path), path);
    for (const QString& name : lesson.sceneNames()) {
        std::ignore = readStage(lesson.scene(name));
    }
    return lesson;
}

Json bundleFolder(const QString& folder) {
    Lesson files;
    files.folder = folder;
    Json document{{"windfall", "lesson"},
                  {"format", lessonFileFormat},
                  {"lesson", readJsonFile(files.file())},
                  {"scenes", Json::object()}};
    for (const QString& name : files.sceneNames()) {
        document["scenes"][name.toStdString()] = readJsonFile(folder + u'/' + name);
    }
    if (const QByteArray form = files.controlsForm(); !form.isEmpty()) {
        document["controls"] = decodeText(form).toStdString();
    }
    return document;
}

QString editionOf(const Json& document) {
    constexpr qsizetype digits = 16;
    const std::string text = document.dump(-1, ' ', false, Json::error_handler_t::replace);
    const QByteArray hash =
        QCryptographicHash::hash(QByteArray::fromStdString(text), QCryptographicHash::Sha256);
    return QString::fromLatin1(hash.toHex().left(digits));
}

} // namespace windfall::app
