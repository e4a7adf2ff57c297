#include "ui/lessons/TeacherNotes.h"

#include "ui/lessons/RichLabel.h"
#include "ui/theme/Theme.h"

#include <QEvent>

namespace windfall::ui {
namespace {

QString heading(const QString& title) {
    return QStringLiteral("<h3 style='color:%1; margin:16px 0 4px 0'>%2</h3>")
        .arg(Theme::current().colour(Ink::Accent).name(), title.toHtmlEscaped());
}

QString section(const QString& title, QStringList lines) {
    lines.removeAll(QString());
    QString html;
    for (const QString& line : std::as_const(lines)) {
        html +=
            (lines.size() > 1 ? QStringLiteral("<li>%1</li>") : QStringLiteral("<p style='margin:0'>%1</p>"))
                .arg(line.toHtmlEscaped());
    }
    if (lines.size() > 1) {
        html = QStringLiteral("<ul style='margin:0'>%1</ul>").arg(html);
    }
    return lines.isEmpty() ? QString() : heading(title) + html;
}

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
    QString key = m_answers.empty() ? QString() : heading(tr("Answers, for this pupil’s numbers"));
    for (const app::KeyEntry& entry : m_answers) {
        key +=
            QStringLiteral("<p style='margin:8px 0 0 0'><b>%1</b></p>").arg(entry.stepTitle.toHtmlEscaped()) +
            ui::toHtml(entry.answer);
    }
    const QString about =
        section(tr("Aim"), {notes.aim}) + section(tr("Prior knowledge"), {notes.priorKnowledge}) +
        section(tr("Time"), {tr("About %1 minutes").arg(notes.minutes)}) +
        section(tr("Wrong ideas that it meets"), wrongIdeas) + section(tr("Ask the class"), notes.ask) +
        section(tr("What is simplified"), {notes.simplified}) + section(tr("Syllabus links"), notes.syllabus);
    setHtml(QStringLiteral("<h2 style='margin:0'>%1</h2><table width='100%'><tr><td width='52%'>%2</td><td "
                           "width='4%'></td><td>%3</td></tr></table>")
                .arg(tr("Teacher’s notes: %1").arg(m_lesson.title).toHtmlEscaped(), about, key));
}

} // namespace windfall::ui
