#pragma once

#include "app/lessons/Lesson.h"
#include "tests/ui/access/Typist.h"

namespace windfall::tests {

/// Answers the step that is open rightly, by keys alone. It knows the answers from the lesson's own file.
void answerByKeys(const Typist& typist, const app::Lesson& lesson, int index);

} // namespace windfall::tests
