#include "ui/lessons/StepPage.h"

#include "ui_ChoicePage.h"
#include "ui_ExplainPage.h"
#include "ui_GoalPage.h"
#include "ui_NumberPage.h"
#include "ui_ObservePage.h"

namespace windfall::ui {
namespace {

template <typename Form>
void build(QWidget* page) {
    Form().setupUi(page);
}

void buildFor(const QString& kind, QWidget* page) {
    static const std::map<QString, void (*)(QWidget*)> forms{
        {"explain", build<Ui::ExplainPage>}, {"predict", build<Ui::ChoicePage>},
        {"choice", build<Ui::ChoicePage>},   {"observe", build<Ui::ObservePage>},
        {"goal", build<Ui::GoalPage>},       {"number", build<Ui::NumberPage>},
    };
    forms.at(kind)(page);
}

} // namespace

StepPage::StepPage(const app::PreparedStep& step) {
    buildFor(step.kind, this);
    setObjectName(QStringLiteral("content"));
    layout()->setContentsMargins(0, 0, 10, 0);
    m_options = findChild<OptionList*>(QStringLiteral("options"));
    m_answer = findChild<QLineEdit*>(QStringLiteral("answer"));
    m_feedback = findChild<Note*>(QStringLiteral("feedback"));
    m_hint = findChild<Note*>(QStringLiteral("hint"));

    findChild<RichLabel*>(QStringLiteral("text"))->setRichText(step.text);
    findChild<RichLabel*>(QStringLiteral("question"))->setRichText(step.question);
    if (auto* prediction = findChild<Note*>(QStringLiteral("prediction"));
        prediction != nullptr && !step.prediction.empty()) {
        prediction->showNote("note", tr("Your prediction"), step.prediction);
    }
    if (hasOptions()) {
        m_options->setOptions(step.options);
        connect(m_options, &OptionList::choiceChanged, this, &StepPage::responseChanged);
    }
    if (hasField()) {
        findChild<QLabel*>(QStringLiteral("unit"))->setText(step.answerUnit);
        connect(m_answer, &QLineEdit::textEdited, this, &StepPage::responseChanged);
        setFocusProxy(m_answer);
    }
    if (m_feedback != nullptr) {
        connect(this, &StepPage::responseChanged, m_feedback, &QWidget::hide);
    }
}

QString StepPage::response() const {
    if (hasOptions()) {
        return m_options->chosen();
    }
    return hasField() ? m_answer->text().trimmed() : QString();
}

void StepPage::setResponse(const QString& response) {
    if (hasOptions()) {
        m_options->choose(response);
    } else if (hasField()) {
        m_answer->setText(response);
    }
}

void StepPage::settle() {
    if (hasOptions()) {
        m_options->settle();
    } else if (hasField()) {
        m_answer->setReadOnly(true);
    }
}

void StepPage::showVerdict(const app::Verdict& verdict) {
    if (m_feedback == nullptr || (verdict.heading.isEmpty() && verdict.reply.empty())) {
        return;
    }
    const bool right = verdict.outcome == app::Outcome::Right;
    m_feedback->showNote(right ? "good" : (verdict.completesStep() ? "note" : "warning"), verdict.heading,
                         verdict.reply);
    if (right) {
        m_hint->hide();
    }
    emit noteShown(m_feedback);
}

void StepPage::hideVerdict() {
    m_feedback->hide();
}

void StepPage::showHint(const QString& heading, const app::RichText& text) {
    if (m_hint != nullptr) {
        m_feedback->hide();
        m_hint->showNote("note", heading, text);
        emit noteShown(m_hint);
    }
}

} // namespace windfall::ui
