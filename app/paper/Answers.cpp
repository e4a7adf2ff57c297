#include "app/paper/Answers.h"

#include "app/lessons/Task.h"
#include "physics/run/Simulation.h"

#include <algorithm>

namespace windfall::app {

LessonProgress classProgress(int numberSet) {
    return {static_cast<quint32>(numberSet)};
}

RichText answerOf(const PreparedStep& step) {
    PreparedStep unanswered = step;
    unanswered.question.clear();
    unanswered.response.clear();
    if (step.showsResult) {
        return judgeRun(unanswered, physics::Simulation(step.scene.scene)).reply;
    }
    if (const QString option = rightOption(step); !option.isEmpty()) {
        return step.task->judgeAnswer(step, option).reply;
    }
    return step.task->answer(unanswered);
}

QString rightOption(const PreparedStep& step) {
    const auto right = std::ranges::find_if(step.options, [&](const ShownOption& option) {
        return step.task->judgeAnswer(step, option.id).outcome == Outcome::Right;
    });
    return right == step.options.end() ? QString() : right->id;
}

RichText ideaBehind(const Lesson& lesson, const PreparedStep& step, const QString& option) {
    const std::vector<Misconception>& ideas = lesson.sourceOf(lesson.indexOf(step.id)).misconceptions;
    const auto idea =
        std::ranges::find(ideas, step.task->judgeAnswer(step, option).misconception, &Misconception::id);
    return idea == ideas.end() ? RichText() : parseMarkup(idea->text, {});
}

QString optionLetter(std::size_t index) {
    return QChar(static_cast<char16_t>(u'A' + index));
}

RichText optionWords(const ShownOption& option, std::size_t index) {
    RichText words = option.text;
    const QString letter = optionLetter(index) + QStringLiteral(": ");
    if (!words.empty() && !words.front().spans.empty() &&
        words.front().spans.front().text.startsWith(letter)) {
        words.front().spans.front().text.remove(0, letter.size());
    }
    return words;
}

} // namespace windfall::app
