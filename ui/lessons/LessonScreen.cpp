#include "ui/lessons/LessonScreen.h"

#include "app/files/InputError.h"
#include "app/lessons/Glossary.h"
#include "app/lessons/Language.h"
#include "app/stage/StageReader.h"
#include "ui/compare/MeasureDesk.h"
#include "ui/controls/ControlsPanel.h"
#include "ui/controls/Widgets.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LiveNumbers.h"
#include "ui/lessons/TeacherNotes.h"
#include "ui/lessons/boards/Board.h"
#include "ui/paper/WorksheetDesk.h"

#include <QBoxLayout>
#include <QKeyEvent>
#include <QShortcut>
#include <QStackedLayout>

#include <algorithm>

namespace windfall::ui {

LessonScreen::LessonScreen(const app::Course& course, const app::Lesson& lesson, app::ProgressStore& store)
    : LessonScreen(course.sectionOf(lesson.id), lesson, store) {
    const auto* desk = new MeasureDesk(*this, *m_lab);
    connect(desk, &MeasureDesk::pageWanted, this, &LessonScreen::showPage);
    connect(desk, &MeasureDesk::pageClosed, this, &LessonScreen::closePage);
}

LessonScreen::LessonScreen(const QString& section, const app::Lesson& lesson, app::ProgressStore& store)
    : Screen(section, lesson.title), m_lesson(lesson), m_panel(new LessonPanel(store)), m_lab(new Lab),
      m_notes(new TeacherNotes), m_notesButton(makeButton("notes", tr("Teacher’s notes"))),
      m_pages(new QStackedLayout), m_row(new QHBoxLayout) {
    auto* work = new QWidget;
    work->setLayout(m_row);
    m_row->setContentsMargins({});
    m_row->setSpacing(10);
    m_row->addWidget(m_panel);
    m_row->addWidget(m_lab, 1);
    QFrame* notesCard = makeFrame("card");
    (new QVBoxLayout(notesCard))->addWidget(m_notes);
    body()->addLayout(m_pages, 1);
    m_pages->addWidget(work);
    m_pages->addWidget(notesCard);

    addGlossary([this] {
        m_lab->experiment().player().pause();
        return app::Glossary::builtIn().withheldAt(m_lesson, m_index);
    });
    m_notesButton->setCheckable(true);
    addToHeader(m_notesButton);
    moreMenu()->addAction(tr("Reset this step’s scene"), this, [this] { goToStep(m_index); });
    moreMenu()->addAction(tr("Clear my answers and start the lesson again"), this, [this] {
        m_panel->keepDraft();
        m_panel->store().startAgain(m_lesson.id);
        goToStep(0);
    });
    moreMenu()->addSeparator();
    QAction* sandbox = offerSandbox(m_lab->experiment());
    // It would give a prediction away.
    connect(
        m_panel, &LessonPanel::progressed, sandbox,
        [this, sandbox] { sandbox->setEnabled(!m_lab->keepsSecrets()); }, Qt::QueuedConnection);
    moreMenu()->addAction(tr("Worksheet and answer key…"), this, &LessonScreen::openWorksheet);

    // Shortcuts, since a slider or a scrolling page would take these keys for itself.
    new QShortcut(Qt::Key_PageUp, work, this, [this] { goToStep(m_index - 1); });
    new QShortcut(Qt::Key_PageDown, work, this, [this] { goToStep(m_index + 1); });

    app::Experiment& experiment = m_lab->experiment();
    connect(&experiment, &app::Experiment::started, m_panel, &LessonPanel::clearMistake);
    connect(m_notesButton, &QPushButton::toggled, this, &LessonScreen::showNotes);
    connect(m_panel, &LessonPanel::stepWanted, this, &LessonScreen::goToStep);
    connect(m_panel, &LessonPanel::runWanted, this, &LessonScreen::run);
    connect(m_panel, &LessonPanel::progressed, this, &LessonScreen::onProgress);
    connect(&experiment, &app::Experiment::opened, this, &LessonScreen::onOpened);
    connect(&experiment.player(), &app::Player::judged, this, [this](const app::Verdict& verdict) {
        if (m_ready) {
            m_panel->takeVerdict(verdict);
        }
    });
    new LiveNumbers(*this);
    connect(this, &Screen::presentingChanged, this, &LessonScreen::onPresenting);
    goToStep(store.lesson(lesson.id).resumeAt(lesson));
}

void LessonScreen::takeOver(Screen& old) {
    const auto& before = static_cast<LessonScreen&>(old);
    before.m_panel->keepDraft();
    goToStep(before.m_index);
    connect(
        this, &LessonScreen::stepOpened, m_panel,
        [this, response = before.m_panel->unsentResponse()] { m_panel->setUnsentResponse(response); },
        Qt::SingleShotConnection);
    Screen::takeOver(old);
}

/// The class works on answers of its own. It takes up where it left off, unless the pupil has moved since.
void LessonScreen::onPresenting(bool presenting) {
    m_panel->setPresented(presenting);
    m_lab->setBoard(nullptr, Lab::BoardPlace::Under);
    sizePanel();
    if (presenting) {
        goToStep(std::exchange(m_pupilsIndex, m_index) == m_index ? m_classIndex : m_index);
    } else {
        m_classIndex = m_index;
        goToStep(m_pupilsIndex);
    }
}

void LessonScreen::goToStep(int index) {
    m_panel->keepDraft();
    if (isPresenting() && (index < 0 || index >= std::ssize(m_lesson.steps))) {
        return;
    }
    if (index >= std::ssize(m_lesson.steps)) {
        emit finished();
        return;
    }
    m_index = std::max(index, 0);
    m_ready = false;
    m_notesButton->setChecked(false);
    app::Player& player = m_lab->experiment().player();
    player.unload();
    player.compute(
        [lesson = m_lesson, step = m_index, progress = m_panel->store().lesson(m_lesson.id),
         marksTerms = !isPresenting()] {
            app::PreparedStep prepared = app::prepareStep(lesson, step, progress);
            if (marksTerms) {
                app::Glossary::builtIn().mark(prepared, lesson, step);
            }
            return std::pair(prepared, app::readStage(prepared.scene, app::translateLabel));
        },
        [this](const auto& result) { openScene(result.first, result.second); });
}

void LessonScreen::openScene(const app::PreparedStep& step, const app::StageSpec& stage) {
    std::unique_ptr<QWidget> controls;
    try {
        const app::Lesson& source = m_lesson.sourceOf(m_index);
        controls = loadControlsForm(source.controlsForm(), source.controlsFile(), step.display.controls);
    } catch (const app::InputError& error) {
        m_lab->showProblem(error.message());
        return;
    }
    m_opening = step;
    const auto judge = [step](const physics::Simulation& simulation) {
        return app::judgeRun(step, simulation);
    };
    m_lab->open({step.scene, stage, step.run, {}, judge}, step.display, std::move(controls));
}

void LessonScreen::onOpened() {
    const app::PreparedStep step = *std::exchange(m_opening, std::nullopt);
    // Not sooner, since a lesson that is presented from the start must leave no trace.
    m_panel->store().visit(m_lesson.id, step.id);
    Board* board = makeBoard(step, *m_lab);
    if (board != nullptr) {
        board->setLayoutDirection(Qt::LeftToRight);
    }
    m_lab->setBoard(board, board != nullptr ? board->place() : Lab::BoardPlace::Under);
    m_panel->showStep(m_lesson, step, board);
    sizePanel();
    m_ready = true;
    m_wasTyping = m_panel->wantsTyping();
    QWidget* first = m_panel->boardToUse() != nullptr ? m_panel->boardToUse() : m_lab;
    (m_wasTyping ? m_panel : first)->setFocus(Qt::OtherFocusReason);
    emit stepOpened();
}

void LessonScreen::onProgress() {
    const auto next = m_lesson.steps.begin() + m_index + 1;
    m_lab->withholdInstruments(next != m_lesson.steps.end() && next->isPrediction &&
                               m_lesson.steps[m_index].phase == u"question" &&
                               !m_panel->store().lesson(m_lesson.id).step(next->id).done);
    m_lab->setLock(m_panel->lockReason());
    showNotice(m_panel->store().notice());
    if (m_ready && std::exchange(m_wasTyping, m_panel->wantsTyping()) != m_panel->wantsTyping()) {
        (m_wasTyping ? static_cast<QWidget*>(m_panel) : m_lab)->setFocus(Qt::OtherFocusReason);
    }
}

void LessonScreen::run() {
    app::Experiment& experiment = m_lab->experiment();
    // A run in which a body was moved by hand has no end, and so is never judged.
    if (!experiment.snapshot().limited) {
        experiment.player().restart();
    }
    experiment.player().play();
    m_lab->setFocus(Qt::OtherFocusReason);
}

void LessonScreen::showNotes(bool shown) {
    m_pages->setCurrentIndex(shown ? 1 : 0);
    (shown ? static_cast<QWidget*>(m_notes) : m_lab)->setFocus(Qt::OtherFocusReason);
    if (shown) {
        app::Player& player = m_lab->experiment().player();
        player.pause();
        m_notes->showNotes(m_lesson, {});
        player.compute(
            [lesson = m_lesson, progress = m_panel->store().lesson(m_lesson.id)] {
                return app::answerKey(lesson, progress);
            },
            [this](const std::vector<app::KeyEntry>& answers) { m_notes->showNotes(m_lesson, answers); });
    }
}

void LessonScreen::openWorksheet() {
    m_lab->experiment().player().pause();
    auto* desk = findChild<WorksheetDesk*>();
    if (desk == nullptr) {
        desk = new WorksheetDesk(m_lesson);
        connect(desk, &PaperDesk::closed, this, &LessonScreen::closePage);
    }
    showPage(desk);
}

void LessonScreen::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    if (m_notesButton->isChecked()) {
        m_notesButton->setChecked(key != Qt::Key_Escape);
    } else if (!(m_ready && m_panel->handleKey(key)) && !m_lab->handleKey(*event)) {
        Screen::keyPressEvent(event);
    }
}

void LessonScreen::resizeEvent(QResizeEvent* /*event*/) {
    sizePanel();
}

void LessonScreen::arrangeFor(int windowWidth) {
    constexpr int leastForBoth = 960;
    m_row->setDirection(windowWidth < leastForBoth ? QBoxLayout::TopToBottom : QBoxLayout::LeftToRight);
    sizePanel();
}

void LessonScreen::sizePanel() {
    constexpr int heightAboveLab = 290;
    const bool isAbove = m_row->direction() == QBoxLayout::TopToBottom && !isPresenting();
    m_panel->setMinimumHeight(isAbove ? heightAboveLab : 0);
    m_panel->setMaximumHeight(isAbove ? heightAboveLab : QWIDGETSIZE_MAX);
    // Boards and graphs take what room there is, and ask for none.
    constexpr int fullLabHeight = 620;
    const bool isFull = m_panel->step().sheet || m_panel->step().display.graphs.size() > 1;
    m_lab->setMinimumHeight(isAbove && isFull ? fullLabHeight : 0);
    if (isAbove) {
        m_panel->setMinimumWidth(0);
        m_panel->setMaximumWidth(QWIDGETSIZE_MAX);
    } else if (!isPresenting()) {
        m_panel->setFixedWidth(std::clamp(width() * 235 / 1000, 280, 420));
    }
}

} // namespace windfall::ui
