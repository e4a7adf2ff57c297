#pragma once

#include <QTextBrowser>

namespace windfall::ui {

class LessonScreen;

/// What only the teacher sees: the answer to the step that is open, what comes next, and the lesson's notes.
class PresenterNotes : public QTextBrowser {
    Q_OBJECT

public:
    /// Without a lesson it has only the keys.
    explicit PresenterNotes(const LessonScreen* lesson);

protected:
    void showEvent(QShowEvent* event) override;

private:
    void write();
    void writeStep(QTextCursor& cursor) const;

    const LessonScreen* m_lesson;
};

} // namespace windfall::ui
