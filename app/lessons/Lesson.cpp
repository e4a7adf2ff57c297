#include "app/lessons/Lesson.h"

#include "app/files/SceneFile.h"
#include "app/lessons/Language.h"
#include "app/lessons/LessonFile.h"
#include "app/lessons/Outline.h"
#include "app/lessons/StepReader.h"

#include <QDir>
#include <QRegularExpression>

namespace windfall::app {
namespace {

constexpr std::size_t mostSteps = 100;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

/// Text for the teacher, which has markup but no values.
QString readNote(const std::optional<JsonNode>& node, const Lesson& lesson) {
    return node && !node->text().trimmed().isEmpty() ? StepReader(lesson).text(*node) : QString();
}

TeacherNotes readTeacherNotes(const JsonNode& node, const Lesson& lesson) {
    node.allowOnly({"aim", "prior_knowledge", "minutes", "ask", "simplified", "syllabus"});
    TeacherNotes notes;
    notes.aim = readNote(node.find("aim"), lesson);
    notes.priorKnowledge = readNote(node.find("prior_knowledge"), lesson);
    notes.simplified = readNote(node.find("simplified"), lesson);
    if (const auto minutes = node.find("minutes")) {
        notes.minutes = static_cast<int>(minutes->number(1, 600));
    }
    for (const JsonNode& question : node.itemsOf("ask")) {
        notes.ask << readNote(question, lesson);
    }
    for (const JsonNode& link : node.itemsOf("syllabus")) {
        notes.syllabus << readNote(link, lesson);
    }
    return notes;
}

Step readStep(const JsonNode& entry, const Lesson& lesson, const QString& standardScene) {
    Step step = StepReader(lesson).read(entry, standardScene);
    // Only these may be named, so a lesson reads nothing outside its own folder.
    const QStringList scenes = lesson.sceneNames();
    if (!scenes.contains(step.setup.scene)) {
        throw InputError(lesson.file(), "steps." + step.id + ".scene", noSuchScene(lesson, step.setup.scene),
                         nearestName(step.setup.scene, scenes));
    }
    return step;
}

ReviewQuestion readReviewQuestion(const JsonNode& entry, const Lesson& lesson, const QString& standardScene) {
    std::ignore = entry.at("kind").choice({"choice", "number", "sketch", "forces", "rank"});
    // A sketch or a ranking would otherwise be a prediction, which is never marked.
    Json marked = entry.json();
    if (const auto phase = entry.find("phase")) {
        std::ignore = phase->choice({"apply"});
    } else {
        marked["phase"] = "apply";
    }
    return {readStep({marked, entry.file(), entry.place()}, lesson, standardScene),
            misconceptionsNamedBy(entry)};
}

} // namespace

QString Lesson::file() const {
    return bundle ? bundle->path : folder + QStringLiteral("/lesson.json");
}

QString Lesson::controlsFile() const {
    return bundle ? bundle->nameOfPart("controls") : folder + QStringLiteral("/controls.ui");
}

QStringList Lesson::sceneNames() const {
    if (!bundle) {
        return QDir(folder).entryList({"*.windfall"}, QDir::Files);
    }
    QStringList names;
    for (const auto& entry : bundle->scenes.items()) {
        names << QString::fromStdString(entry.key());
    }
    return names;
}

SceneFile Lesson::scene(const QString& name) const {
    return bundle ? readScene(JsonNode(bundle->scenes.at(name.toStdString()), bundle->nameOfPart(name)))
                  : readSceneFile(folder + u'/' + name);
}

QByteArray Lesson::controlsForm() const {
    if (bundle) {
        return bundle->form;
    }
    return QFile::exists(controlsFile()) ? readBytes(controlsFile()) : QByteArray();
}

int Lesson::indexOf(const QString& stepId) const {
    const auto found = std::ranges::find(steps, stepId, &Step::id);
    return found == steps.end() ? -1 : static_cast<int>(found - steps.begin());
}

Lesson Lesson::withReview() const {
    Lesson whole = *this;
    for (const ReviewQuestion& question : std::exchange(whole.review, {})) {
        whole.steps.push_back(question.step);
    }
    return whole;
}

const Lesson& Lesson::sourceOf(int index) const {
    return sources.empty() ? *this : *sources.at(index);
}

QString readId(const JsonNode& node) {
    static const QRegularExpression valid("^[A-Za-z0-9][A-Za-z0-9_-]{0,63}$");
    QString id = node.text().trimmed();
    if (!valid.match(id).hasMatch()) {
        node.fail(Words::tr("An id is made of up to 64 letters, digits, - and _."));
    }
    return id;
}

Lesson readLesson(const QString& folder) {
    Lesson lesson;
    lesson.folder = QDir::cleanPath(folder);
    const Json document = readJsonFile(lesson.file());
    return readLesson(JsonNode(document, lesson.file()), lesson);
}

Lesson readLesson(const JsonNode& root, Lesson lesson) {
    root.formatVersion(lessonFormat);
    root.allowOnly({"format", "id", "title", "summary", "card", "scene", "misconceptions", "teacher", "steps",
                    "review"});

    lesson.id = readId(root.at("id"));
    lesson.title = translateLessonText(lesson.id, root.at("title").text());
    lesson.summary = translateLessonText(lesson.id, root.textOr("summary"));
    lesson.card = root.find("card") ? readId(root.at("card")) : lesson.id;
    if (const auto misconceptions = root.find("misconceptions")) {
        for (const auto& [id, text] : misconceptions->members()) {
            lesson.misconceptions.push_back({id, readNote(text, lesson)});
        }
    }
    if (const auto teacher = root.find("teacher")) {
        lesson.teacher = readTeacherNotes(*teacher, lesson);
    }

    const std::vector<JsonNode> steps = root.at("steps").items();
    if (steps.empty() || steps.size() > mostSteps) {
        root.at("steps").fail(Words::tr("A lesson has from 1 to %1 steps.").arg(mostSteps));
    }
    const QString scene = root.textOr("scene").trimmed();
    for (const JsonNode& entry : steps) {
        lesson.steps.push_back(readStep(entry, lesson, scene));
    }
    const std::vector<JsonNode> review = root.itemsOf("review");
    if (review.size() > mostSteps) {
        root.at("review").fail(Words::tr("A review has at most %1 questions.").arg(mostSteps));
    }
    // Each question is read as a further step, so that it may be like an earlier one and has an id of its
    // own.
    for (const JsonNode& entry : review) {
        lesson.review.push_back(readReviewQuestion(entry, lesson, scene));
        lesson.steps.push_back(lesson.review.back().step);
    }
    lesson.steps.resize(steps.size());
    return lesson;
}

} // namespace windfall::app
