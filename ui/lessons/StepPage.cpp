#include "ui/lessons/StepPage.h"

#include "app/lessons/Glossary.h"
#include "app/lessons/TypedAnswer.h"
#include "ui/lessons/boards/Board.h"
#include "ui_ChoicePage.h"
#include "ui_ExplainPage.h"
#include "ui_GoalPage.h"
#include "ui_NumberPage.h"
#include "ui_ObservePage.h"
#include "ui_WordsPage.h"

namespace windfall::ui {
namespace {

template <typename Form>
void build(QWidget* page) {
    Form().setupUi(page);
}

void buildFor(const QString& kind, QWidget* page) {
    static const std::map<QString, void (*)(QWidget*)> forms{
        {"explain", build<Ui::ExplainPage>},  {"predict", build<Ui::ChoicePage>},
        {"choice", build<Ui::ChoicePage>},    {"observe", build<Ui::ObservePage>},
        {"goal", build<Ui::GoalPage>},        {"number", build<Ui::NumberPage>},
        {"sketch", build<Ui::GoalPage>},      {"forces", build<Ui::GoalPage>},
        {"rank", build<Ui::GoalPage>},        {"match", build<Ui::GoalPage>},
        {"practical", build<Ui::NumberPage>}, {"words", build<Ui::WordsPage>},
    };
    forms.at(kind)(page);
}

app::RichText withTermsMarked(app::RichText text, QStringList skipped) {
    app::Glossary::builtIn().mark(text, skipped);
    return text;
}

} // namespace

StepPage::StepPage(const app::PreparedStep& step, Board* board)
    : m_termsToSkip(step.termsToSkip), m_board(board) {
    buildFor(step.kind, this);
    setObjectName(QStringLiteral("content"));
    layout()->setContentsMargins(0, 0, 10, 0);
    m_options = findChild<OptionList*>(QStringLiteral("options"));
    m_answer = findChild<QLineEdit*>(QStringLiteral("answer"));
    m_words = findChild<QPlainTextEdit*>(QStringLiteral("words"));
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
    if (m_words != nullptr) {
        connect(m_words, &QPlainTextEdit::textChanged, this, &StepPage::responseChanged);
        setFocusProxy(m_words);
    }
    if (board != nullptr) {
        connect(board, &Board::responseChanged, this, &StepPage::enableField);
        connect(board, &Board::responseChanged, this, &StepPage::responseChanged);
    }
    if (m_answer != nullptr) {
        m_answer->setLocale(QLocale());
        enableField();
        findChild<QLabel*>(QStringLiteral("unit"))->setText(step.answerUnit);
        connect(m_answer, &QLineEdit::textEdited, this, &StepPage::responseChanged);
        setFocusProxy(m_answer);
    }
    if (m_feedback != nullptr) {
        connect(this, &StepPage::responseChanged, m_feedback, &QWidget::hide);
    }
}

bool StepPage::hasField() const {
    return m_words != nullptr || (m_answer != nullptr && m_answer->isEnabled());
}

void StepPage::enableField() {
    if (m_answer != nullptr) {
        const bool isReady = m_board == nullptr || m_board->nextAction().isEmpty();
        m_answer->setEnabled(isReady);
        m_answer->setPlaceholderText(isReady ? m_answer->accessibleName() : tr("Fit a line first"));
    }
}

QString StepPage::response() const {
    if (hasOptions()) {
        return m_options->chosen();
    }
    if (m_words != nullptr) {
        return m_words->toPlainText().trimmed();
    }
    QString onBoard = m_board != nullptr ? m_board->response() : QString();
    if (m_answer == nullptr) {
        return onBoard;
    }
    // The field's own locale is the one that it was typed in, even if the language has just changed.
    const QString typed = app::storedAnswer(m_answer->text().trimmed(), m_answer->locale());
    return typed.isEmpty() ? typed : onBoard + typed;
}

QString StepPage::draft() const {
    return m_board != nullptr ? m_board->response() : response();
}

void StepPage::setResponse(const QString& response) {
    if (m_board != nullptr) {
        m_board->setResponse(response);
        enableField();
    }
    if (hasOptions()) {
        m_options->choose(response);
    } else if (m_words != nullptr) {
        m_words->setPlainText(response);
    } else if (m_answer != nullptr) {
        m_answer->setText(app::shownAnswer(m_board != nullptr ? response.section(u'|', 1) : response));
    }
}

void StepPage::settle() {
    if (m_board != nullptr) {
        m_board->settle();
    }
    if (hasOptions()) {
        m_options->settle();
    } else if (m_answer != nullptr) {
        m_answer->setReadOnly(true);
    } else if (m_words != nullptr) {
        m_words->setReadOnly(true);
    }
}

void StepPage::showVerdict(const app::Verdict& verdict) {
    if (m_feedback == nullptr || (verdict.heading.isEmpty() && verdict.reply.empty())) {
        return;
    }
    const bool right = verdict.outcome == app::Outcome::Right;
    m_feedback->showNote(right ? "good" : (verdict.completesStep() ? "note" : "warning"), verdict.heading,
                         withTermsMarked(verdict.reply, m_termsToSkip));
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
        m_hint->showNote("note", heading, withTermsMarked(text, m_termsToSkip));
        emit noteShown(m_hint);
    }
}

} // namespace windfall::ui
