#include "ui/lab/Lab.h"

#include "app/compare/Comparison.h"
#include "ui/charts/GraphColumn.h"
#include "ui/controls/Widgets.h"
#include "ui/lab/KeptRuns.h"
#include "ui/lab/Transport.h"
#include "ui/stage/StageBar.h"
#include "ui/stage/StopwatchCard.h"
#include "ui/stage/soft/SoftBar.h"

#include <QBoxLayout>
#include <QKeyEvent>

namespace windfall::ui {
namespace {

constexpr int gap = 10;
constexpr int compactGap = 6;
constexpr int compactControlsHeight = 156;
constexpr int leastRoomForControls = 380;
constexpr std::size_t mostControlsUnderCompactStage = 3;

} // namespace

StageOptions stageOptionsOf(const app::Display& display) {
    StageOptions options{{}, display.readouts, display.seenFrom, display.grab};
    const QStringList overlayNames = app::arrowKindNames() + app::instrumentNames();
    for (const QString& name : display.arrows + display.instruments) {
        if (const auto overlay = static_cast<Overlay>(overlayNames.indexOf(name));
            name != u"slope" && name != u"area") {
            options.overlays.insert(overlay);
        }
    }
    return options;
}

Lab::Lab(QWidget* parent)
    : QWidget(parent), m_stage(new StageView(m_experiment)), m_bar(new StageBar(m_experiment, *m_stage)),
      m_stopwatch(new StopwatchCard(m_experiment, m_stage)), m_problem(makeLabel("warning")),
      m_controlsCard(makeFrame("card")), m_controls(new ControlsPanel(m_experiment)),
      m_graphs(new GraphColumn(m_experiment)), m_transport(new Transport(m_experiment)),
      m_stageAndBoard(new QBoxLayout(QBoxLayout::TopToBottom)), m_middle(new QVBoxLayout),
      m_whole(new QVBoxLayout(this)) {
    auto* card = new QVBoxLayout(m_controlsCard);
    card->setContentsMargins(2, 4, 2, 4);
    card->addWidget(m_controls);
    m_problem->setObjectName(QStringLiteral("problem"));
    m_problem->setWordWrap(true);

    m_stageAndBoard->addWidget(m_stage, 1);
    m_middle->addLayout(m_stageAndBoard, 1);
    m_middle->addWidget(m_problem);
    m_middle->addWidget(m_controlsCard);
    auto* top = new QHBoxLayout;
    top->addLayout(m_middle, 1);
    top->addWidget(m_graphs);
    m_whole->setContentsMargins({});
    m_whole->setSpacing(gap);
    m_whole->addLayout(top, 1);
    m_whole->addWidget(new KeptRuns(m_experiment, *m_controls, this));
    m_whole->addWidget(m_transport);
    for (QWidget* later : std::initializer_list<QWidget*>{m_problem, m_stopwatch, m_controlsCard}) {
        later->hide();
    }
    setFocusProxy(m_stage);

    connect(&m_experiment, &app::Experiment::opened, this, &Lab::onOpened);
    connect(&m_experiment, &app::Experiment::changed, this,
            [this] { showProblem(m_experiment.snapshot().problem); });
    connect(&m_experiment.player(), &app::Player::failed, this, &Lab::showProblem);
    connect(m_bar, &StageBar::optionsChanged, this, &Lab::showStopwatch);
    connect(m_bar, &StageBar::graphMenuWanted, m_graphs, &GraphColumn::fillMenu);
    connect(m_graphs, &GraphColumn::cardsChanged, this, [this](bool any) {
        m_hasGraphs = any;
        arrange();
    });
    new SoftBar(m_experiment, *m_stage);
}

/// The views refer to the experiment, so they must go first.
Lab::~Lab() {
    qDeleteAll(findChildren<QWidget*>(Qt::FindDirectChildrenOnly));
}

void Lab::open(app::Apparatus apparatus, const app::Display& display, std::unique_ptr<QWidget> controls) {
    m_reopening = false;
    m_display = display;
    apparatus.controls = m_controls->setForm(std::move(controls));
    m_experiment.open(std::move(apparatus));
    m_transport->setSpeed(display.speed);
}

void Lab::reopen(app::Apparatus apparatus, const QStringList& cards, std::unique_ptr<QWidget> controls) {
    m_reopening = true;
    m_display.graphs = cards;
    m_display.grab = true;
    apparatus.controls = m_controls->setForm(std::move(controls));
    m_experiment.open(std::move(apparatus));
}

void Lab::onOpened() {
    // First, or the window would grow to hold both the old board and the new graphs.
    setBoard(nullptr, BoardPlace::Under);
    m_graphs->showGraphs(m_display.graphs, m_reopening ? m_graphs->toolsOut() : m_display.instruments);
    m_stage->setOptions(m_reopening ? m_stage->options() : stageOptionsOf(m_display));
    m_bar->refresh();
    setLock(m_lockReason);
    showStopwatch();
}

void Lab::setBoard(QWidget* board, BoardPlace place) {
    delete std::exchange(m_board, board);
    m_boardPlace = place;
    if (board != nullptr) {
        m_stageAndBoard->addWidget(board, 1);
    }
    arrange();
}

void Lab::takeOver(Lab& old) {
    m_experiment.comparison().takeOver(old.m_experiment.comparison());
}

void Lab::setStrip(QWidget* strip) {
    m_whole->insertWidget(m_whole->indexOf(m_transport), strip);
}

void Lab::arrange() {
    const bool boardIsAll = m_board != nullptr && m_boardPlace == BoardPlace::Instead;
    const bool isEnlarged = m_graphs->enlarge(boardIsAll ? QString() : m_parts.enlarged);
    const bool showsGraphs = isEnlarged || (m_hasGraphs && m_parts.graphs && !boardIsAll);
    const bool showsBoard = boardIsAll || (m_board != nullptr && m_parts.graphs && !isEnlarged);
    const bool showsStage = !boardIsAll && !isEnlarged && (m_parts.stage || !(showsGraphs || showsBoard));
    m_stage->setVisible(showsStage);
    m_graphs->setVisible(showsGraphs);
    if (m_board != nullptr) {
        m_board->setVisible(showsBoard);
        m_stageAndBoard->setStretchFactor(m_stage, m_compact ? 2 : 1);
        m_stageAndBoard->setStretchFactor(m_board, m_compact ? 3 : 1);
    }
    // There is no room for three side by side.
    const bool isBeside = m_boardPlace == BoardPlace::Beside && !showsGraphs;
    m_stageAndBoard->setDirection(isBeside ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    sizeGraphs();
    const int room = width() - (showsGraphs ? m_graphs->minimumWidth() + gap : 0);
    const int needed =
        m_controls->widget() != nullptr ? m_controls->widget()->minimumSizeHint().width() + 2 * gap : 0;
    placeControls(!m_compact ||
                  ((showsStage || showsBoard) && room >= std::max(needed, leastRoomForControls) &&
                   m_controls->controls().size() <= mostControlsUnderCompactStage));
    setFocusProxy(showsStage ? m_stage : (showsBoard ? m_board : nullptr));
}

void Lab::placeControls(bool underStage) {
    QVBoxLayout* wanted = underStage ? m_middle : m_whole;
    if (wanted->indexOf(m_controlsCard) < 0) {
        (underStage ? m_whole : m_middle)->removeWidget(m_controlsCard);
        wanted->insertWidget(underStage ? -1 : 1, m_controlsCard);
    }
    m_controlsCard->setVisible(m_parts.sliders && !m_controls->controls().empty());
}

void Lab::sizeGraphs() {
    const bool isAlone = m_stage->isHidden() && (m_board == nullptr || m_board->isHidden());
    auto* top = qobject_cast<QBoxLayout*>(m_middle->parent());
    top->setStretchFactor(m_middle, isAlone ? 0 : 1);
    top->setStretchFactor(m_graphs, isAlone ? 1 : 0);
    if (isAlone) {
        m_graphs->setMinimumWidth(0);
        m_graphs->setMaximumWidth(QWIDGETSIZE_MAX);
    } else if (m_compact) {
        m_graphs->setFixedWidth(std::max(244, width() * 40 / 100));
    } else {
        m_graphs->setFixedWidth(std::max(270, std::min(width() * 37 / 100, window()->width() * 29 / 100)));
    }
}

void Lab::setCompact(bool compact) {
    m_compact = compact;
    m_whole->setSpacing(compact ? compactGap : gap);
    m_stage->setMinimumSize(compact ? QSize(200, 120) : QSize(340, 240));
    m_controlsCard->setMaximumHeight(compact ? compactControlsHeight : QWIDGETSIZE_MAX);
    m_bar->setCompact(compact);
    m_graphs->setCompact(compact);
    m_transport->setCompact(compact);
    arrange();
}

void Lab::showParts(const Parts& parts) {
    m_parts = parts;
    arrange();
}

void Lab::setLock(const QString& reason) {
    m_lockReason = reason;
    const bool locked = !reason.isEmpty();
    m_bar->setVisible(!locked && !m_withholdsInstruments);
    m_graphs->showTools(!locked && !m_withholdsInstruments);
    m_transport->setLock(reason);
    m_controls->setLocked(locked);
    m_graphs->setLocked(locked);
    m_experiment.comparison().setHidden(keepsSecrets());
    StageOptions options = m_stage->options();
    options.grab = m_display.grab && !locked;
    m_stage->setOptions(options);
    emit lockChanged();
}

void Lab::withholdInstruments(bool withheld) {
    if (std::exchange(m_withholdsInstruments, withheld) != withheld) {
        setLock(m_lockReason);
    }
}

void Lab::showProblem(const QString& message) {
    m_problem->setText(message);
    m_problem->setVisible(!message.isEmpty());
}

void Lab::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void Lab::showStopwatch() {
    m_stopwatch->setVisible(m_stage->options().shows(Overlay::Stopwatch));
}

bool Lab::handleKey(const QKeyEvent& event) {
    if (!m_lockReason.isEmpty() || !m_experiment.isOpen()) {
        return false;
    }
    app::Player& player = m_experiment.player();
    const bool far = event.modifiers().testFlag(Qt::ControlModifier);
    switch (event.key()) {
    case Qt::Key_Space:
        m_transport->togglePlaying();
        return true;
    case Qt::Key_Home:
        player.restart();
        return true;
    case Qt::Key_Left:
        far ? player.jump(-1) : player.stepBack();
        return true;
    case Qt::Key_Right:
        far ? player.jump(1) : player.step();
        return true;
    case Qt::Key_G:
        if (!m_stage->hasFocus()) {
            m_stage->setFocus(Qt::OtherFocusReason);
            m_stage->handleKey(event);
        }
        return true;
    default:
        return false;
    }
}

} // namespace windfall::ui
