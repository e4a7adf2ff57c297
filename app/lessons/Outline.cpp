#include "app/lessons/Outline.h"

#include "app/files/JsonNode.h"
#include "app/lessons/Language.h"

namespace windfall::app {

Lesson readOutline(const QString& folder) {
    Lesson lesson;
    lesson.folder = folder;
    const Json document = readJsonFile(lesson.file());
    const JsonNode root(document, lesson.file());
    root.formatVersion(lessonFormat);
    lesson.id = readId(root.at("id"));
    lesson.title = translateLessonText(lesson.id, root.at("title").text());
    lesson.summary = translateLessonText(lesson.id, root.textOr("summary"));
    lesson.card = root.find("card") ? readId(root.at("card")) : lesson.id;
    for (const JsonNode& entry : root.at("steps").items()) {
        lesson.steps.emplace_back().id = readId(entry.at("id"));
    }
    for (const JsonNode& entry : root.itemsOf("review")) {
        ReviewQuestion& question = lesson.review.emplace_back();
        question.step.id = readId(entry.at("id"));
        question.misconceptions = misconceptionsNamedBy(entry);
    }
    return lesson;
}

Lesson wholeLesson(const Lesson& outline) {
    const bool isWhole = !outline.steps.empty() && outline.steps.front().task != nullptr;
    return isWhole ? outline : readLesson(outline.folder);
}

QStringList misconceptionsNamedBy(const JsonNode& step) {
    QStringList ids;
    for (const char* list : {"options", "mistakes"}) {
        for (const JsonNode& answer : step.itemsOf(list)) {
            ids << answer.textOr("misconception").trimmed();
        }
    }
    ids.removeAll(QString());
    ids.removeDuplicates();
    return ids;
}

} // namespace windfall::app
