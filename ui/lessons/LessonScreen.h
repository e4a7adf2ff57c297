#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/PreparedStep.h"
#include "app/lessons/ProgressStore.h"
#include "app/stage/StageSpec.h"
#include "ui/shell/Screen.h"

class QBoxLayout;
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
    /// For a lesson that is not in the course. `section` stands before its title.
    LessonScreen(const QString& section, const app::Lesson& lesson, app::ProgressStore& store);

    [[nodiscard]] const app::Lesson& lesson() const { return m_lesson; }
    [[nodiscard]] LessonPanel& panel() const { return *m_panel; }
    [[nodiscard]] Lab& lab() const { return *m_lab; }
    [[nodiscard]] int stepIndex() const { return m_index; }
    /// One past the last step finishes the lesson, unless it is being presented.
    void goToStep(int index);
    void takeOver(Screen& old) override;
    /// In a narrow window the lab is under the panel.
    void arrangeFor(int windowWidth) override;

signals:
    /// The pupil has gone past the last step.
    void finished();
    /// The panel and the lab now show the step.
    void stepOpened();

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void openScene(const app::PreparedStep& step, const app::StageSpec& stage);
    void onOpened();
    void onProgress();
    void run();
    void showNotes(bool shown);
    void onPresenting(bool presenting);
    void openWorksheet();
    void sizePanel();

    const app::Lesson& m_lesson;
    int m_index = 0;
    int m_pupilsIndex = -1;                     ///< where the pupil was when presenting began
    int m_classIndex = 0;                       ///< where presenting stopped
    std::optional<app::PreparedStep> m_opening; ///< the step whose scene is on its way
    bool m_ready = false;
    bool m_wasTyping = false;
    LessonPanel* m_panel;
    Lab* m_lab;
    TeacherNotes* m_notes;
    QPushButton* m_notesButton;
    QStackedLayout* m_pages;
    QBoxLayout* m_row;
};

} // namespace windfall::ui
