#include "ui/paper/ReportDesk.h"

#include "ui/lab/Lab.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LessonScreen.h"

#include <QLineEdit>
#include <QPlainTextEdit>

namespace windfall::ui {

ReportDesk::ReportDesk(Lab& lab, const LessonScreen* lesson, const QString& title, const QString& pupil)
    : PaperDesk(tr("Lab report")), m_lab(lab), m_lesson(lesson),
      m_title(addLine(tr("Title"), "reportTitle", title)),
      m_name(addLine(tr("Your name"), "reportName", pupil)),
      m_aim(addWords(tr("What I wanted to find out"), "aim")), m_method(addWords(tr("What I did"), "method")),
      m_conclusion(addWords(tr("What I found"), "conclusion")) {
    setFocusProxy(pupil.isEmpty() ? static_cast<QWidget*>(m_name) : m_aim);
    connect(&m_illustrator, &Illustrator::failed, this, &ReportDesk::showProblem);
    connect(&m_illustrator, &Illustrator::finished, this, [this](const std::vector<IllustratedStep>& steps) {
        m_steps = steps;
        m_waiting = false;
        compose();
    });
}

QLineEdit* ReportDesk::addLine(const QString& label, const char* name, const QString& text) {
    constexpr int mostCharacters = 200;
    auto* field = new QLineEdit(text);
    field->setObjectName(QLatin1String(name));
    field->setMaxLength(mostCharacters);
    addOption(label, field);
    connect(field, &QLineEdit::textChanged, this, &ReportDesk::compose);
    return field;
}

QPlainTextEdit* ReportDesk::addWords(const QString& label, const char* name) {
    auto* field = new QPlainTextEdit;
    field->setObjectName(QLatin1String(name));
    field->setTabChangesFocus(true);
    addOption(label, field, 1);
    connect(field, &QPlainTextEdit::textChanged, this, &ReportDesk::compose);
    return field;
}

void ReportDesk::gather() {
    m_lab.experiment().player().pause();
    m_results = resultsOf(m_lab);
    m_waiting = m_lesson != nullptr;
    if (m_lesson != nullptr) {
        showWaiting();
        m_lesson->panel().keepDraft();
        m_illustrator.start(m_lesson->lesson(), m_lesson->panel().store().lesson(m_lesson->lesson().id));
    }
    compose();
}

void ReportDesk::compose() {
    if (!m_waiting) {
        showHandout(labReportOf({m_title->text(), m_name->text(), QDate::currentDate(), m_aim->toPlainText(),
                                 m_method->toPlainText(), m_conclusion->toPlainText()},
                                m_results, m_steps));
    }
}

} // namespace windfall::ui
