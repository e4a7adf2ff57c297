#pragma once

#include "app/classroom/HandIn.h"
#include "app/lessons/Progress.h"

namespace windfall::app {

/// A pupil's progress in a lesson or a review, as it is handed in. It simulates each step that was answered,
/// so call it off the GUI thread. Throws InputError.
LessonWork workOf(const Lesson& lesson, const LessonProgress& progress);

} // namespace windfall::app
