#pragma once

#include "app/lessons/PreparedStep.h"

namespace windfall::app {

// What a teacher needs to know of a step, on an answer key or beside a projector.

/// The progress of nobody, which gives a numbered set of a lesson's numbers. Set 1 is the one that is
/// presented.
LessonProgress classProgress(int numberSet = 1);

/// The answer without the question, or what happens in a run that is watched. Empty if nothing is asked.
RichText answerOf(const PreparedStep& step);

/// The id of the right option, or nothing if the step has no options.
QString rightOption(const PreparedStep& step);

/// The wrong idea, in the lesson's words, that leads to an option. Empty for the right one.
RichText ideaBehind(const Lesson& lesson, const PreparedStep& step, const QString& option);

/// "A", "B" and so on.
QString optionLetter(std::size_t index);
/// An option's words, to follow its letter. If they begin with that letter already, it is left out.
RichText optionWords(const ShownOption& option, std::size_t index);

} // namespace windfall::app
