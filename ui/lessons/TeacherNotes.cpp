#include "ui/lessons/TeacherNotes.h"

#include "ui/lessons/TextWriter.h"
#include "ui/theme/Theme.h"

#include <QEvent>
#include <QTextTable>

namespace windfall::ui {
namespace {

constexpr double answersShare = 0.46; ///< of the width

} // namespace

TeacherNotes::TeacherNotes(QWidget* parent) : QTextBrowser(parent) {
    setAccessibleName(tr("Teacher’s notes"));
    setOpenLinks(false);
    document()->setDocumentMargin(20);
    document()->setIndentWidth(22);
}

void TeacherNotes::showNotes(const app::Lesson& lesson, const std::vector<app::KeyEntry>& answers) {
    m_lesson = lesson;
    m_answers = answers;
    write();
}

void TeacherNotes::changeEvent(QEvent* event) {
    if (event->type() == QEvent::StyleChange && !m_lesson.id.isEmpty()) {
        write();
    }
    QTextBrowser::changeEvent(event);
}

void TeacherNotes::write() {
    const app::TeacherNotes& notes = m_lesson.teacher;
    QStringList wrongIdeas;
    for (const app::Misconception& misconception : m_lesson.misconceptions) {
        wrongIdeas << misconception.text;
    }
    clear();
    QTextCursor cursor(document());
    writeHeading(cursor, tr("Teacher’s notes: %1").arg(m_lesson.title), 21, Ink::Text, 0);
    QTextTableFormat columns;
    columns.setBorder(0);
    columns.setTopMargin(12);
    columns.setCellSpacing(0);
    columns.setColumnWidthConstraints({QTextLength(QTextLength::PercentageLength, 48),
                                       QTextLength(QTextLength::PercentageLength, 4),
                                       QTextLength(QTextLength::PercentageLength, 48)});
    const QTextTable* table = cursor.insertTable(1, 3, columns);

    writeSection(cursor, tr("Aim"), {notes.aim});
    writeSection(cursor, tr("Prior knowledge"), {notes.priorKnowledge});
    if (notes.minutes > 0) {
        writeSection(cursor, tr("Time"), {tr("About %1 minutes").arg(notes.minutes)});
    }
    writeSection(cursor, tr("Wrong ideas that it meets"), wrongIdeas);
    writeSection(cursor, tr("Ask the class"), notes.ask);
    writeSection(cursor, tr("What is simplified"), {notes.simplified});
    writeSection(cursor, tr("Syllabus links"), notes.syllabus);

    cursor = table->cellAt(0, 2).firstCursorPosition();
    if (!m_answers.empty()) {
        writeHeading(cursor, tr("Answers, for this pupil’s numbers"), 16, Ink::Accent, 16);
    }
    for (const app::KeyEntry& entry : m_answers) {
        writeHeading(cursor, entry.stepTitle, 14, Ink::Text, 12);
        cursor.insertBlock({}, {});
        writeText(cursor, entry.answer, answersShare);
    }
    moveCursor(QTextCursor::Start);
}

} // namespace windfall::ui
