#pragma once

#include "ui/paper/LabReport.h"
#include "ui/paper/PaperDesk.h"

class QLineEdit;
class QPlainTextEdit;

namespace windfall::ui {

class LessonScreen;

/// Where a pupil writes a lab report around the lab as it stands. Their words stay while the screen is open.
class ReportDesk : public PaperDesk {
    Q_OBJECT

public:
    /// `lesson` may be null.
    ReportDesk(Lab& lab, const LessonScreen* lesson, const QString& title, const QString& pupil);

    /// Takes in the lab and the pupil's answers as they are now.
    void gather();

private:
    QLineEdit* addLine(const QString& label, const char* name, const QString& text);
    QPlainTextEdit* addWords(const QString& label, const char* name);
    void compose();

    Lab& m_lab;
    const LessonScreen* m_lesson;
    Illustrator m_illustrator;
    bool m_waiting = false;
    std::vector<Blocks> m_results;
    std::vector<IllustratedStep> m_steps;
    QLineEdit* m_title;
    QLineEdit* m_name;
    QPlainTextEdit* m_aim;
    QPlainTextEdit* m_method;
    QPlainTextEdit* m_conclusion;
};

} // namespace windfall::ui
