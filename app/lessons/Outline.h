#pragma once

#include "app/lessons/Course.h"

namespace windfall::app {

// An outline is what Home shows of a lesson: its title, summary and card, the ids of its steps, and the ids
// and misconceptions of its review questions. It is read in a fraction of the time. These throw InputError.

Lesson readOutline(const QString& folder);
/// Like readCourse(), but each lesson is an outline.
Course readCourseOutline(const QString& folder = QStringLiteral(":/lessons"));

/// Reads the rest of a lesson, unless it is whole already.
Lesson wholeLesson(const Lesson& outline);

/// The ids of the misconceptions that a step's wrong answers name.
QStringList misconceptionsNamedBy(const JsonNode& step);

} // namespace windfall::app
