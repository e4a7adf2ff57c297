#include "ui/present/PresenterNotes.h"

#include "app/paper/Answers.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/lessons/TextWriter.h"

namespace windfall::ui {

PresenterNotes::PresenterNotes(const LessonScreen* lesson) : m_lesson(lesson) {
    setObjectName(QStringLiteral("presenterNotes"));
    setAccessibleName(tr("Notes and answers, which the class does not see"));
    setOpenLinks(false);
    setFocusPolicy(Qt::TabFocus);
    document()->setIndentWidth(18);
    if (lesson != nullptr) {
        connect(lesson, &LessonScreen::stepOpened, this, &PresenterNotes::write);
    }
}

void PresenterNotes::showEvent(QShowEvent* event) {
    write();
    QTextBrowser::showEvent(event);
}

void PresenterNotes::write() {
    if (!isVisible()) {
        return;
    }
    clear();
    QTextCursor cursor(document());
    if (m_lesson != nullptr && m_lesson->panel().step().task) {
        writeStep(cursor);
        const app::TeacherNotes& notes = m_lesson->lesson().teacher;
        writeSection(cursor, tr("Ask the class"), notes.ask);
        writeSection(cursor, tr("Aim"), {notes.aim});
        writeSection(cursor, tr("What is simplified"), {notes.simplified});
    }
    writeSection(cursor, tr("Keys"),
                 {m_lesson != nullptr ? tr("**Page Down**, **Page Up**: the next step, or the one before")
                                      : tr("**Page Down** plays and pauses, and **Page Up** restarts"),
                  tr("**V**: the next view"), tr("**C**, **H**, **P**: curtain, hands, pen"),
                  tr("**B**: a blank screen"), tr("**Esc**: put the tool away, or leave")});
    moveCursor(QTextCursor::Start);
}

void PresenterNotes::writeStep(QTextCursor& cursor) const {
    const app::Lesson& lesson = m_lesson->lesson();
    const app::PreparedStep& step = m_lesson->panel().step();
    writeHeading(cursor, step.title, 19, Ink::Text, 0);
    if (const app::RichText answer = app::answerOf(step); !answer.empty()) {
        writeHeading(cursor, step.showsResult ? tr("What will happen") : tr("Answer"), 16, Ink::Good, 12);
        const QString right = app::rightOption(step);
        for (std::size_t i = 0; i < step.options.size(); ++i) {
            const app::ShownOption& option = step.options[i];
            const bool isRight = option.id == right;
            writeHeading(cursor,
                         (isRight ? tr("%1 is right: %2") : tr("%1: %2"))
                             .arg(app::optionLetter(i), app::plainText(app::optionWords(option, i))),
                         14, isRight ? Ink::Good : Ink::Muted, 6);
            cursor.insertBlock({}, {});
            writeText(cursor, isRight ? answer : app::ideaBehind(lesson, step, option.id));
        }
        if (step.options.empty()) {
            cursor.insertBlock({}, {});
            writeText(cursor, answer);
        }
    }
    const std::size_t next = static_cast<std::size_t>(lesson.indexOf(step.id)) + 1;
    writeHeading(cursor,
                 next < lesson.steps.size() ? tr("Next: %1").arg(lesson.steps[next].title)
                                            : tr("This is the last step"),
                 14, Ink::Muted, 14);
}

} // namespace windfall::ui
