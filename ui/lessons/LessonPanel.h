#pragma once

#include "app/lessons/PreparedStep.h"
#include "app/lessons/ProgressStore.h"

#include <QFrame>
#include <QPointer>
#include <QTimer>

namespace Ui {
class LessonPanel;
}

namespace windfall::ui {

class Board;
class StepPage;

/// One step's page and the buttons under it. It judges and records the pupil's responses.
class LessonPanel : public QFrame {
    Q_OBJECT

public:
    explicit LessonPanel(app::ProgressStore& store, QWidget* parent = nullptr);
    ~LessonPanel() override;

    /// The pupil's, or while it is presented the class's, which is never saved.
    [[nodiscard]] app::ProgressStore& store() const { return *m_store; }
    /// Show a step next. While it is presented, the words shrink to fit rather than scroll.
    void setPresented(bool presented);
    [[nodiscard]] const app::PreparedStep& step() const { return m_step; }
    /// Predictions are answered by their runs.
    [[nodiscard]] bool canShowAnswer() const;
    /// Tells the class the answer, and lets the scene be played.
    void showAnswer();
    /// `lesson` must outlive the step. `board` may be null.
    void showStep(const app::Lesson& lesson, const app::PreparedStep& step, Board* board);
    /// In the place of the step's own text.
    void showText(const app::RichText& text);
    /// Saves an unfinished drawing, table or text now, rather than in a moment.
    void keepDraft();
    /// What is chosen or typed, but not yet checked. It is empty if there is none.
    [[nodiscard]] QString unsentResponse() const;
    void setUnsentResponse(const QString& response);
    /// Why the scene may not be played or changed now; empty if it may.
    [[nodiscard]] QString lockReason() const;
    [[nodiscard]] bool wantsTyping() const;
    /// The board, if the pupil is to draw on it next; else null.
    [[nodiscard]] QWidget* boardToUse() const;
    void takeVerdict(const app::Verdict& verdict);
    /// Takes away the reply to a failed run, so that the next is seen to be new.
    void clearMistake();
    /// Enter, F1, Up and Down. Returns false for any other key.
    bool handleKey(int key);
signals:
    /// One past the last step finishes the lesson.
    void stepWanted(int index);
    void runWanted();
    void progressed();

protected:
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void restoreResponse();
    void showVerdict(const app::Verdict& verdict);
    /// Whether the step is done by running the scene.
    [[nodiscard]] bool isJudgedByRun() const;
    [[nodiscard]] QString mainAction() const;
    [[nodiscard]] app::StepProgress progress() const;
    [[nodiscard]] app::Verdict judgeResponse() const;
    [[nodiscard]] bool awaitsPupil() const;
    /// What the main button does: checks, runs or moves on.
    void proceed();
    void nextHint();
    void refresh();
    void reveal(QWidget* note);
    [[nodiscard]] bool isPresented() const { return m_store == &m_classStore; }
    void fitWords();

    app::ProgressStore& m_pupilsStore;
    app::ProgressStore m_classStore;
    app::ProgressStore* m_store;
    std::unique_ptr<Ui::LessonPanel> m_form;
    const app::Lesson* m_lesson = nullptr;
    app::PreparedStep m_step;
    int m_index = 0;
    int m_hintShown = 0; ///< counting from 1
    StepPage* m_page = nullptr;
    QPointer<Board> m_board;
    QTimer m_draftTimer;
    QTimer m_fitTimer;
};

} // namespace windfall::ui
