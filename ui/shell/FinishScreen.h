#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/ProgressStore.h"
#include "ui/shell/Screen.h"

namespace windfall::ui {

/// What follows the last step of a lesson or review: how it went, and what comes next.
class FinishScreen : public Screen {
    Q_OBJECT

public:
    FinishScreen(const app::Course& course, const app::Lesson& lesson, const app::ProgressStore& store);

signals:
    /// Of a lesson or a review.
    void lessonWanted(const QString& id);
    /// To go back to a step of this lesson that was left out.
    void stepWanted(const QString& stepId);
    void handInWanted(const QString& lessonId);

private:
    void addAccount(QVBoxLayout& column, const app::Lesson& lesson, const app::ProgressStore& store);
    void addReviewResults(QVBoxLayout& column, const app::Lesson& review,
                          const app::LessonProgress& progress);
    void addNext(QVBoxLayout& column, const app::Course& course, const app::Lesson& lesson,
                 const app::ProgressStore& store);
};

} // namespace windfall::ui
