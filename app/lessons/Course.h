#pragma once

#include "app/lessons/Lesson.h"

namespace windfall::app {

struct CourseUnit {
    QString id;
    QString title;
    std::vector<Lesson> lessons;
};

struct Course {
    std::vector<CourseUnit> units;

    /// Every lesson, in order.
    [[nodiscard]] std::vector<const Lesson*> lessons() const;
    /// Throws InputError with the nearest id.
    [[nodiscard]] const Lesson& lesson(const QString& id) const;
    /// Null if there is none.
    [[nodiscard]] const CourseUnit* unitOf(const QString& lessonId) const;
    /// Null after the last.
    [[nodiscard]] const Lesson* after(const QString& lessonId) const;
};

/// Reads course.json and its lessons without simulating. Install the language first. Throws InputError.
Course readCourse(const QString& folder = QStringLiteral(":/lessons"));

} // namespace windfall::app
