#include "app/lessons/Progress.h"

#include "app/lessons/Lesson.h"

#include <algorithm>

namespace windfall::app {

StepProgress LessonProgress::step(const QString& id) const {
    const auto found = steps.find(id);
    return found == steps.end() ? StepProgress() : found->second;
}

int LessonProgress::stepsDone(const Lesson& lesson) const {
    return static_cast<int>(
        std::ranges::count_if(lesson.steps, [this](const Step& each) { return step(each.id).done; }));
}

int LessonProgress::resumeAt(const Lesson& lesson) const {
    if (const int current = lesson.indexOf(currentStep); current >= 0) {
        return current;
    }
    const auto open =
        std::ranges::find_if(lesson.steps, [this](const Step& each) { return !step(each.id).done; });
    return open == lesson.steps.end() ? 0 : static_cast<int>(open - lesson.steps.begin());
}

} // namespace windfall::app
