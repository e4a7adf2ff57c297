#include "app/lessons/ProgressFile.h"

#include "app/lessons/Setup.h"

#include <limits>

namespace windfall::app {
namespace {

quint32 readSeed(const JsonNode& owner) {
    return static_cast<quint32>(owner.at("seed").number(0, std::numeric_limits<quint32>::max()));
}

int readCount(const JsonNode& owner, const QString& key) {
    constexpr double most = 1e9;
    return owner.find(key) ? static_cast<int>(owner.at(key).number(0, most)) : 0;
}

LessonProgress readLessonProgress(const JsonNode& node) {
    LessonProgress lesson{readSeed(node), node.textOr("current_step")};
    for (const auto& [id, step] : node.at("steps").members()) {
        lesson.steps[id] = {step.flagOr("done", false),      step.textOr("response"),
                            readCount(step, "wrong_tries"),  readCount(step, "hints_seen"),
                            textsOf(step, "misconceptions"), textsOf(step, "wrong_answers")};
        // Format 1 had no reviews, so every idea that was missed is still so.
        lesson.missed << lesson.steps[id].misconceptions;
    }
    if (node.find("missed")) {
        lesson.missed = textsOf(node, "missed");
    }
    lesson.missed.removeDuplicates();
    for (const JsonNode& question : node.itemsOf("questions")) {
        lesson.questions.push_back(
            {question.at("lesson").text(), question.at("step").text(), textsOf(question, "returning")});
    }
    return lesson;
}

Json listOf(const QStringList& ids) {
    Json list = Json::array();
    for (const QString& id : ids) {
        list.push_back(id.toStdString());
    }
    return list;
}

Json toJson(const StepProgress& step) {
    Json json{{"done", step.done},
              {"response", step.response.toStdString()},
              {"wrong_tries", step.wrongTries},
              {"hints_seen", step.hintsSeen},
              {"misconceptions", listOf(step.misconceptions)}};
    if (!step.wrongAnswers.isEmpty()) {
        json["wrong_answers"] = listOf(step.wrongAnswers);
    }
    return json;
}

Json toJson(const LessonProgress& lesson) {
    Json steps = Json::object();
    for (const auto& [id, step] : lesson.steps) {
        steps[id.toStdString()] = toJson(step);
    }
    Json json{{"seed", lesson.seed},
              {"current_step", lesson.currentStep.toStdString()},
              {"missed", listOf(lesson.missed)},
              {"steps", steps}};
    for (const PickedQuestion& question : lesson.questions) {
        json["questions"].push_back({{"lesson", question.lesson.toStdString()},
                                     {"step", question.step.toStdString()},
                                     {"returning", listOf(question.returning)}});
    }
    return json;
}

} // namespace

Profile readProfile(const JsonNode& root) {
    root.formatVersion(progressFormat);
    Profile profile{readSeed(root), root.textOr("last_lesson")};
    profile.name = root.textOr("name");
    for (const auto& [id, node] : root.at("lessons").members()) {
        profile.lessons[id] = readLessonProgress(node);
    }
    return profile;
}

Json toJson(const Profile& profile) {
    Json lessons = Json::object();
    for (const auto& [lessonId, lesson] : profile.lessons) {
        lessons[lessonId.toStdString()] = toJson(lesson);
    }
    return {{"format", progressFormat},
            {"name", profile.name.toStdString()},
            {"seed", profile.seed},
            {"last_lesson", profile.lastLesson.toStdString()},
            {"lessons", lessons}};
}

} // namespace windfall::app
