#pragma once

#include "app/lessons/Lesson.h"

namespace windfall::app {

struct CourseUnit {
    QString id;
    QString title;
    std::vector<Lesson> lessons;

    /// The id under which its review is opened and saved, as a lesson is.
    [[nodiscard]] QString reviewId() const { return id + QStringLiteral("-review"); }
    [[nodiscard]] bool hasReview() const;
};

struct Course {
    std::vector<CourseUnit> units;

    /// Every lesson, in order.
    [[nodiscard]] std::vector<const Lesson*> lessons() const;
    /// Throws InputError with the nearest id.
    [[nodiscard]] const Lesson& lesson(const QString& id) const;
    /// The unit of a lesson or a review, or null if there is none.
    [[nodiscard]] const CourseUnit* unitOf(const QString& lessonId) const;
    /// What a lesson is shown under: the title of its unit, or words for one that came as a file.
    [[nodiscard]] QString sectionOf(const QString& lessonId) const;
    /// Null after the last.
    [[nodiscard]] const Lesson* after(const QString& lessonId) const;
};

/// Reads course.json and its lessons without simulating. Install the language first. Throws InputError.
Course readCourse(const QString& folder = QStringLiteral(":/lessons"));

} // namespace windfall::app
