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
        lesson.steps[id] = {step.flagOr("done", false), step.textOr("response"),
                            readCount(step, "wrong_tries"), readCount(step, "hints_seen"),
                            textsOf(step, "misconceptions")};
    }
    return lesson;
}

Json toJson(const StepProgress& step) {
    Json misconceptions = Json::array();
    for (const QString& id : step.misconceptions) {
        misconceptions.push_back(id.toStdString());
    }
    return {{"done", step.done},
            {"response", step.response.toStdString()},
            {"wrong_tries", step.wrongTries},
            {"hints_seen", step.hintsSeen},
            {"misconceptions", misconceptions}};
}

} // namespace

Profile readProfile(const JsonNode& root) {
    root.formatVersion(progressFormat);
    Profile profile{readSeed(root), root.textOr("last_lesson")};
    for (const auto& [id, node] : root.at("lessons").members()) {
        profile.lessons[id] = readLessonProgress(node);
    }
    return profile;
}

Json toJson(const Profile& profile) {
    Json lessons = Json::object();
    for (const auto& [lessonId, lesson] : profile.lessons) {
        Json steps = Json::object();
        for (const auto& [stepId, step] : lesson.steps) {
            steps[stepId.toStdString()] = toJson(step);
        }
        lessons[lessonId.toStdString()] = {
            {"seed", lesson.seed}, {"current_step", lesson.currentStep.toStdString()}, {"steps", steps}};
    }
    return {{"format", progressFormat},
            {"seed", profile.seed},
            {"last_lesson", profile.lastLesson.toStdString()},
            {"lessons", lessons}};
}

} // namespace windfall::app
