#pragma once

#include "ui/paper/Blocks.h"
#include "ui/paper/Illustrator.h"

namespace windfall::ui {

/// What is written in a step's spaces.
enum class Filling { Nothing, Answers, PupilsWork };

/// One step on paper: its number, words and picture, and the spaces that its kind needs.
Blocks formOf(const IllustratedStep& paper, int number, Filling filling);

} // namespace windfall::ui
