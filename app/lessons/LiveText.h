#pragma once

#include "app/lessons/PreparedStep.h"

namespace windfall::app {

/// A step's text with its formulas worked out for other settings. It gives nothing if that might not be true:
/// when a number in a sentence would change, or a formula would and the step's claims do not vouch for it.
/// It simulates, as prepareStep() does, but does not throw.
std::optional<RichText> textWith(const Settings& settings, Lesson lesson, const PreparedStep& step,
                                 const LessonProgress& progress);

} // namespace windfall::app
