#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/PreparedStep.h"
#include "app/lessons/ProgressStore.h"
#include "app/stage/StageSpec.h"
#include "ui/shell/Screen.h"

class QStackedLayout;

namespace windfall::ui {

class Lab;
class LessonPanel;
class TeacherNotes;

/// One lesson, step by step: its panel beside the lab.
class LessonScreen : public Screen {
    Q_OBJECT

public:
    /// All three must outlive it.
    LessonScreen(const app::Course& course, const app::Lesson& lesson, app::ProgressStore& store);

signals:
    /// The pupil has gone past the last step.
    void finished();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void goToStep(int index);
    void openScene(const app::PreparedStep& step, const app::StageSpec& stage);
    void onOpened();
    void onProgress();
    void run();
    void showNotes(bool shown);

    const app::Lesson& m_lesson;
    app::ProgressStore& m_store;
    int m_index = 0;
    std::optional<app::PreparedStep> m_opening; ///< the step whose scene is on its way
    bool m_ready = false;
    bool m_wasTyping = false;
    LessonPanel* m_panel;
    Lab* m_lab;
    TeacherNotes* m_notes;
    QPushButton* m_notesButton;
    QStackedLayout* m_pages;
};

} // namespace windfall::ui
