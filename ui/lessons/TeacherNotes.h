#pragma once

#include "app/lessons/PreparedStep.h"

#include <QTextBrowser>

namespace windfall::ui {

/// A lesson's notes for the teacher, with the answers for this pupil's numbers.
class TeacherNotes : public QTextBrowser {
    Q_OBJECT

public:
    explicit TeacherNotes(QWidget* parent = nullptr);
    void showNotes(const app::Lesson& lesson, const std::vector<app::KeyEntry>& answers);

protected:
    void changeEvent(QEvent* event) override;

private:
    void write();

    app::Lesson m_lesson;
    std::vector<app::KeyEntry> m_answers;
};

} // namespace windfall::ui
