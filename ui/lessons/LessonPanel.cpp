#include "ui/lessons/LessonPanel.h"

#include "ui/controls/Widgets.h"
#include "ui/lessons/OptionList.h"
#include "ui/lessons/StepPage.h"
#include "ui_LessonPanel.h"

#include <QTimer>

namespace windfall::ui {

LessonPanel::LessonPanel(app::ProgressStore& store, QWidget* parent)
    : QFrame(parent), m_store(store), m_form(std::make_unique<Ui::LessonPanel>()) {
    setLook(this, "card");
    m_form->setupUi(this);
    connect(m_form->pips, &StepPips::chosen, this, &LessonPanel::stepWanted);
    connect(m_form->back, &QPushButton::clicked, this, [this] { emit stepWanted(m_index - 1); });
    connect(m_form->hintButton, &QPushButton::clicked, this, &LessonPanel::nextHint);
    connect(m_form->primary, &QPushButton::clicked, this, &LessonPanel::proceed);
}

LessonPanel::~LessonPanel() = default;

void LessonPanel::showStep(const app::Lesson& lesson, const app::PreparedStep& step) {
    m_lesson = &lesson;
    m_step = step;
    m_index = lesson.indexOf(step.id);
    m_hintShown = 0;
    m_form->phase->setText(QLocale().toUpper(
        tr("Step %1 of %2 · %3").arg(m_index + 1).arg(lesson.steps.size()).arg(step.phaseLabel)));
    m_form->title->setText(step.title);

    m_page = new StepPage(step);
    m_form->pages->setWidget(m_page);
    m_page->setAutoFillBackground(false);
    setFocusProxy(m_page);
    QWidget* last = m_form->pages;
    for (QWidget* widget :
         m_page->findChildren<QWidget*>() + QWidgetList{m_form->primary, m_form->hintButton, m_form->back}) {
        if (widget->focusPolicy() != Qt::NoFocus) {
            setTabOrder(std::exchange(last, widget), widget);
        }
    }
    connect(m_page, &StepPage::responseChanged, this, &LessonPanel::refresh);
    connect(m_page, &StepPage::noteShown, this, &LessonPanel::reveal);

    if (progress().done && (m_page->hasOptions() || m_page->hasField())) {
        m_page->setResponse(progress().response);
        if (const app::Verdict verdict = judgeResponse(); verdict.completesStep()) {
            m_page->showVerdict(verdict);
            m_page->settle();
        }
    }
    refresh();
}

app::StepProgress LessonPanel::progress() const {
    return m_store.lesson(m_lesson->id).step(m_step.id);
}

app::Verdict LessonPanel::judgeResponse() const {
    if (m_page->response().isEmpty()) {
        return {};
    }
    return m_page->hasOptions() ? app::judgeOption(m_step, m_page->response())
                                : app::judgeAnswer(m_step, m_page->response());
}

bool LessonPanel::awaitsPupil() const {
    return !progress().done && (m_page->hasOptions() || m_page->hasField() || m_page->isJudgedByRun());
}

bool LessonPanel::wantsTyping() const {
    return m_page->hasField() && awaitsPupil();
}

QString LessonPanel::lockReason() const {
    if (m_step.display.playback == app::Playback::Locked) {
        return awaitsPupil() ? tr("Predict first. Then you can play it.")
                             : tr("You will play this in a later step.");
    }
    const bool solutionSeen =
        !m_step.hints.empty() && progress().hintsSeen >= static_cast<int>(m_step.hints.size());
    const bool waits =
        m_step.display.playback == app::Playback::AfterAnswer && !progress().done && !solutionSeen;
    return waits ? tr("Answer first. Then you can play it.") : QString();
}

bool LessonPanel::handleKey(int key) {
    if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        proceed();
    } else if (key == Qt::Key_F1 && m_form->hintButton->isVisible()) {
        nextHint();
    } else if ((key == Qt::Key_Up || key == Qt::Key_Down) && m_page->hasOptions()) {
        m_page->findChild<OptionList*>()->moveChoice(key == Qt::Key_Up ? -1 : 1);
    } else {
        return false;
    }
    return true;
}

void LessonPanel::proceed() {
    if (m_page == nullptr) {
        return;
    }
    if (!awaitsPupil()) {
        if (!progress().done) {
            m_store.markDone(m_lesson->id, m_step.id);
        }
        emit stepWanted(m_index + 1);
    } else if (m_page->isJudgedByRun()) {
        emit runWanted();
    } else {
        takeVerdict(judgeResponse());
    }
}

void LessonPanel::takeVerdict(const app::Verdict& verdict) {
    if (verdict.outcome == app::Outcome::None) {
        return;
    }
    m_store.record(m_lesson->id, m_step.id, verdict);
    m_page->showVerdict(verdict);
    if (verdict.completesStep()) {
        m_page->settle();
    }
    refresh();
}

void LessonPanel::clearMistake() {
    if (m_page != nullptr && m_page->isJudgedByRun() && awaitsPupil()) {
        m_page->hideVerdict();
    }
}

void LessonPanel::nextHint() {
    const auto count = static_cast<int>(m_step.hints.size());
    m_hintShown = m_hintShown % count + 1;
    m_store.recordHints(m_lesson->id, m_step.id, std::max(m_hintShown, progress().hintsSeen));
    m_page->showHint(m_hintShown == count ? tr("Worked solution")
                                          : tr("Hint %1 of %2").arg(m_hintShown).arg(count - 1),
                     m_step.hints[static_cast<std::size_t>(m_hintShown - 1)]);
    refresh();
}

void LessonPanel::refresh() {
    const app::LessonProgress all = m_store.lesson(m_lesson->id);
    std::vector<bool> done;
    done.reserve(m_lesson->steps.size());
    for (const app::Step& step : m_lesson->steps) {
        done.push_back(all.step(step.id).done);
    }
    m_form->pips->setSteps(done, m_index);
    m_form->back->setEnabled(m_index > 0);
    m_form->hintButton->setVisible(!m_step.hints.empty() && awaitsPupil());
    m_form->hintButton->setText(m_hintShown + 1 == static_cast<int>(m_step.hints.size()) ? tr("Solution")
                                                                                         : tr("Hint"));

    QString action = m_index + 1 == static_cast<int>(done.size()) ? tr("Finish") : tr("Next");
    if (awaitsPupil() && m_page->isJudgedByRun()) {
        action = m_step.kind == u"goal" ? tr("Try it") : tr("Run it");
    } else if (awaitsPupil()) {
        action = m_step.kind == u"predict" ? tr("Predict") : tr("Check");
    }
    m_form->primary->setText(action);
    m_form->primary->setEnabled(!awaitsPupil() || m_page->isJudgedByRun() || !m_page->response().isEmpty());
    emit progressed();
}

void LessonPanel::reveal(QWidget* note) {
    // Once the layouts have made room for it.
    constexpr int layoutMilliseconds = 30;
    QTimer::singleShot(layoutMilliseconds, note,
                       [this, note] { m_form->pages->ensureWidgetVisible(note, 0, 4); });
}

} // namespace windfall::ui
