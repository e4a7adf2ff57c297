#include "app/lessons/Lesson.h"

#include "app/lessons/Language.h"
#include "app/lessons/StepReader.h"

#include <QDir>
#include <QRegularExpression>

namespace windfall::app {
namespace {

constexpr std::size_t mostSteps = 100;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Lesson)
};

TeacherNotes readTeacherNotes(const JsonNode& node, const QString& lessonId) {
    node.allowOnly({"aim", "prior_knowledge", "minutes", "ask", "simplified", "syllabus"});
    TeacherNotes notes;
    notes.aim = translateLessonText(lessonId, node.textOr("aim"));
    notes.priorKnowledge = translateLessonText(lessonId, node.textOr("prior_knowledge"));
    notes.simplified = translateLessonText(lessonId, node.textOr("simplified"));
    if (const auto minutes = node.find("minutes")) {
        notes.minutes = static_cast<int>(minutes->number(1, 600));
    }
    for (const QString& question : textsOf(node, "ask")) {
        notes.ask << translateLessonText(lessonId, question);
    }
    for (const QString& link : textsOf(node, "syllabus")) {
        notes.syllabus << translateLessonText(lessonId, link);
    }
    return notes;
}

} // namespace

int Lesson::indexOf(const QString& stepId) const {
    const auto found = std::ranges::find(steps, stepId, &Step::id);
    return found == steps.end() ? -1 : static_cast<int>(found - steps.begin());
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
    const JsonNode root(document, lesson.file());
    root.formatVersion(lessonFormat);
    root.allowOnly(
        {"format", "id", "title", "summary", "card", "scene", "misconceptions", "teacher", "steps"});

    lesson.id = readId(root.at("id"));
    lesson.title = translateLessonText(lesson.id, root.at("title").text());
    lesson.summary = translateLessonText(lesson.id, root.textOr("summary"));
    lesson.card = root.find("card") ? readId(root.at("card")) : lesson.id;
    if (const auto misconceptions = root.find("misconceptions")) {
        for (const auto& [id, text] : misconceptions->members()) {
            lesson.misconceptions.push_back({id, translateLessonText(lesson.id, text.text())});
        }
    }
    if (const auto teacher = root.find("teacher")) {
        lesson.teacher = readTeacherNotes(*teacher, lesson.id);
    }

    const std::vector<JsonNode> steps = root.at("steps").items();
    if (steps.empty() || steps.size() > mostSteps) {
        root.at("steps").fail(Words::tr("A lesson has from 1 to %1 steps.").arg(mostSteps));
    }
    const QString scene = root.textOr("scene").trimmed();
    // Only these may be named, so a lesson reads nothing outside its own folder.
    const QStringList scenes = QDir(lesson.folder).entryList({"*.windfall"}, QDir::Files);
    for (const JsonNode& entry : steps) {
        Step step = StepReader(lesson).read(entry, scene);
        if (!scenes.contains(step.setup.scene)) {
            throw InputError(lesson.file(), "steps." + step.id + ".scene",
                             Words::tr("The lesson’s folder has no file named “%1”.").arg(step.setup.scene),
                             nearestName(step.setup.scene, scenes));
        }
        lesson.steps.push_back(std::move(step));
    }
    return lesson;
}

} // namespace windfall::app
