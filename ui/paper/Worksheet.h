#pragma once

#include "ui/paper/Handout.h"
#include "ui/paper/Illustrator.h"

namespace windfall::ui {

// `steps` are those of app::classProgress(numberSet).

Handout worksheetOf(const app::Lesson& lesson, const std::vector<IllustratedStep>& steps, int numberSet);
/// The same sheet filled in, with the teacher's notes.
Handout answerKeyOf(const app::Lesson& lesson, const std::vector<IllustratedStep>& steps, int numberSet);

} // namespace windfall::ui
