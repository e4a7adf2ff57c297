// Changing the language while the window is open.

#include "app/lessons/Language.h"
#include "app/lessons/Outline.h"
#include "app/lessons/Review.h"
#include "ui/editor/Document.h"
#include "ui/editor/SandboxScreen.h"
#include "ui/shell/MainWindow.h"

#include <QGuiApplication>
#include <QScopedValueRollback>

namespace windfall::ui {

void MainWindow::switchLanguage(const QString& code) {
    app::installLanguage(code);
    followLanguage();
    m_course = app::readCourseOutline();
    m_playgrounds = app::readPlaygrounds();

    const QScopedValueRollback reopening(m_isReopening, true);
    if (const auto* sandbox = qobject_cast<SandboxScreen*>(m_screen)) {
        showWork({sandbox->document().draft(), {}, sandbox->sceneTitle()}, nullptr);
    } else if (m_screen != nullptr) {
        m_screen->reopen();
    }
}

void MainWindow::followLanguage() {
    // Every painter takes the application's direction, and would mirror the words of graphs and the stage.
    QGuiApplication::setLayoutDirection(Qt::LeftToRight);
    setLayoutDirection(app::isRightToLeft() ? Qt::RightToLeft : Qt::LeftToRight);
    setLocale(QLocale());
}

std::shared_ptr<const app::Lesson> MainWindow::readAgain(const std::shared_ptr<const app::Lesson>& lesson) {
    const app::CourseUnit* unit = m_course.unitOf(lesson->id);
    if (unit == nullptr) {
        // A teacher's own lesson has no translation.
        return lesson;
    }
    if (lesson->id != unit->reviewId()) {
        return std::make_shared<const app::Lesson>(app::wholeLesson(m_course.lesson(lesson->id)));
    }
    // The same questions, even if all have been answered.
    app::CourseUnit whole = *unit;
    for (app::Lesson& each : whole.lessons) {
        each = app::wholeLesson(each);
    }
    return std::make_shared<const app::Lesson>(
        app::makeReview(whole, m_profiles.current().lesson(lesson->id).questions));
}

} // namespace windfall::ui
