#include "ui/editor/SandboxScreen.h"

#include "app/settings/RecentFiles.h"
#include "ui/compare/MeasureDesk.h"
#include "ui/controls/IconButton.h"
#include "ui/controls/Widgets.h"
#include "ui/editor/Canvas.h"
#include "ui/editor/EditActions.h"
#include "ui/editor/Inspector.h"
#include "ui/editor/Keeper.h"
#include "ui/editor/Palette.h"
#include "ui/editor/Runner.h"
#include "ui/lab/Lab.h"
#include "ui/stage/StageView.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QKeyEvent>
#include <QShortcut>

namespace windfall::ui {

SandboxScreen::SandboxScreen(const app::Work& work, std::unique_ptr<app::Recovery> recovery,
                             app::RecentFiles& recent)
    : Screen(tr("Sandbox"), work.title), m_lab(new Lab(this)),
      m_document(std::make_unique<Document>(work.draft)),
      m_runner(std::make_unique<Runner>(*m_document, *m_lab)),
      m_canvas(std::make_unique<Canvas>(*m_document, *m_runner, m_lab->stage())),
      m_keeper(new Keeper(*m_document, work, std::move(recovery))), m_work(new QWidget),
      m_hint(makeLabel("muted")) {
    auto* palette = new Palette(*m_canvas);
    auto* inspector = new Inspector(*m_document, *m_runner);
    auto* right = new QVBoxLayout;
    right->setSpacing(2);
    right->addLayout(makeHintRow());
    right->addWidget(m_lab, 1);
    auto* grid = new QGridLayout(m_work);
    grid->setContentsMargins({});
    grid->setHorizontalSpacing(10);
    grid->setVerticalSpacing(5);
    grid->addWidget(palette, 0, 0, 1, 2);
    grid->addWidget(inspector, 1, 0);
    grid->addLayout(right, 1, 1);
    grid->setRowStretch(1, 1);
    body()->setContentsMargins(12, 8, 12, 10);
    body()->addWidget(m_keeper);
    body()->addWidget(m_work, 1);
    setFocusProxy(m_lab);
    addFileMenu(recent);
    addEditMenu();
    const auto* desk = new MeasureDesk(*this, *m_lab, m_document.get());
    connect(desk, &MeasureDesk::pageWanted, this, [this](QWidget* page) {
        // Or Delete would remove what cannot be seen.
        m_document->select({});
        showPage(page);
    });
    connect(desk, &MeasureDesk::pageClosed, this, &SandboxScreen::closePage);
    connect(desk, &MeasureDesk::saveWanted, this, [this] { m_keeper->save(); });
    m_lab->stage().setOptions({.overlays = {Overlay::Velocity, Overlay::Grid}});
    new QShortcut(Qt::Key_F6, m_work, this, [this, inspector] {
        m_lab->stage().hasFocus() ? inspector->focusFirstField() : focusStage();
    });

    connect(palette, &Palette::toolTaken, this, &SandboxScreen::focusStage);
    // This also takes in what is half typed.
    connect(&m_lab->experiment().player(), &app::Player::playRequested, inspector, [this, inspector] {
        if (inspector->isAncestorOf(focusWidget())) {
            focusStage();
        }
    });
    connect(inspector, &Inspector::done, this, &SandboxScreen::focusStage);
    connect(m_keeper, &Keeper::answered, this, &SandboxScreen::focusStage);
    connect(m_keeper, &Keeper::changed, this, &SandboxScreen::showTitle);
    connect(m_keeper, &Keeper::failed, this,
            [this](const QString& message) { MeasureDesk::of(this)->tell(message); });
    connect(m_keeper, &Keeper::saved, this, [this, &recent](const QString& path) {
        showNotice({});
        recent.add(path);
    });
    connect(m_canvas.get(), &Canvas::changed, this, &SandboxScreen::showHint);
    connect(m_canvas.get(), &Canvas::used, this, [this] { m_refusal.clear(); });
    connect(m_document.get(), &Document::changed, this, [this] {
        m_refusal.clear();
        showHint();
    });
    connect(m_document.get(), &Document::refused, this, [this](const QString& why) {
        m_refusal = why;
        showHint();
    });
    connect(this, &Screen::presentingChanged, this,
            [this](bool presenting) { m_canvas->setEditing(!presenting); });
    showHint();
}

/// The widgets refer to the document, and the runner and the canvas to the lab.
SandboxScreen::~SandboxScreen() {
    setPresenting(false);
    m_document->blockSignals(true);
    m_document->history().blockSignals(true);
    delete m_keeper;
    delete m_work;
}

void SandboxScreen::takeOver(Screen& old) {
    auto& before = static_cast<SandboxScreen&>(old);
    before.settle();
    m_document->takeOver(*before.m_document);
    m_keeper->takeOver(*before.m_keeper);
    Screen::takeOver(old);
}

const QString& SandboxScreen::sceneTitle() const {
    return m_keeper->title();
}

bool SandboxScreen::hasUnsavedWork() const {
    return m_keeper->hasUnsavedWork();
}

void SandboxScreen::askBeforeLeaving(const std::function<void()>& leave) {
    showNotice({});
    if (hasUnsavedWork()) {
        setPresenting(false);
        closePage();
        settle();
    }
    m_keeper->askBefore(leave);
}

/// What is half typed counts, and what is half dragged does not.
void SandboxScreen::settle() {
    m_canvas->cancel();
    focusStage();
}

void SandboxScreen::addFileMenu(app::RecentFiles& recent) {
    QPushButton* button = makeMenuButton("file", tr("File"));
    QMenu* menu = button->menu();
    menu->addAction(tr("New scene"), QKeySequence::New, this, &SandboxScreen::newSceneWanted);
    // The window has the shortcut.
    menu->addAction(tr("Open…") + u'\t' + QKeySequence(QKeySequence::Open).toString(QKeySequence::NativeText),
                    this, [this] { emit fileWanted({}); });
    QMenu* recents = menu->addMenu(tr("Open a recent one"));
    connect(menu, &QMenu::aboutToShow, this, [this, recents, &recent] {
        recents->clear();
        for (const QString& path : recent.paths()) {
            recents->addAction(literal(QFileInfo(path).completeBaseName()), this,
                               [this, path] { emit fileWanted(path); });
        }
        recents->setEnabled(!recents->isEmpty());
    });
    menu->addAction(tr("Your measurements…"), this, [this] { MeasureDesk::of(this)->open(); });
    menu->addSeparator();
    menu->addAction(tr("Save"), QKeySequence::Save, this, [this] {
        settle();
        m_keeper->save();
    });
    menu->addAction(tr("Save as…"), Qt::CTRL | Qt::SHIFT | Qt::Key_S, this, [this] {
        settle();
        m_keeper->saveAs();
    });
    addToHeader(button);
}

void SandboxScreen::addEditMenu() {
    QPushButton* button = makeMenuButton("edit", tr("Edit"));
    const auto* actions = new EditActions(*m_document, *m_canvas, button->menu());
    connect(actions, &EditActions::tablePasted, this,
            [this] { MeasureDesk::of(this)->openDropped(*QGuiApplication::clipboard()->mimeData()); });
    connect(m_canvas.get(), &Canvas::menuWanted, button,
            [button](QPoint point) { button->menu()->popup(point); });
    addToHeader(button);
    const auto addButton = [this](IconButton* shortcut, QAction* action) {
        connect(shortcut, &QPushButton::clicked, action, &QAction::trigger);
        connect(action, &QAction::enabledChanged, shortcut, &QWidget::setEnabled);
        shortcut->setEnabled(action->isEnabled());
        addToHeader(shortcut);
    };
    addButton(new IconButton("undo", IconButton::Sign::Undo, tr("Undo (Ctrl+Z)")), actions->undo());
    addButton(new IconButton("redo", IconButton::Sign::Redo, tr("Redo (Ctrl+Y)")), actions->redo());
}

QLayout* SandboxScreen::makeHintRow() {
    m_hint->setObjectName(QStringLiteral("hint"));
    m_hint->setWordWrap(true);
    m_hint->setIndent(4);
    // The stage must not jump when a hint needs a second line.
    m_hint->setMinimumHeight(2 * m_hint->fontMetrics().lineSpacing());
    auto* row = new QHBoxLayout;
    row->setSpacing(4);
    row->addWidget(m_hint, 1);
    QLabel* solver = makeLabel("eyebrow");
    solver->setObjectName(QStringLiteral("solver"));
    solver->setContentsMargins(4, 0, 4, 0);
    solver->setToolTip(tr("The exact solver is right to a part in a million. The fast one is approximate, "
                          "and takes over for crowds and soft bodies."));
    connect(&m_lab->experiment(), &app::Experiment::changed, solver, [this, solver] {
        solver->setText(m_lab->experiment().snapshot().frame.fast ? tr("Fast solver") : tr("Exact solver"));
    });
    row->addWidget(solver);
    const auto add = [&](const char* name, const QString& text, const QString& words,
                         const std::function<void()>& action) {
        QPushButton* button = makeButton(name, text, "chip");
        button->setToolTip(words);
        button->setAccessibleName(words);
        connect(button, &QPushButton::clicked, this, action);
        row->addWidget(button);
    };
    add("zoomOut", QStringLiteral("−"), tr("Zoom out (−)"), [this] { m_canvas->zoom(1 / Canvas::zoomStep); });
    add("zoomIn", QStringLiteral("+"), tr("Zoom in (+)"), [this] { m_canvas->zoom(Canvas::zoomStep); });
    add("zoomToAll", tr("Zoom to fit"), tr("Zoom to show everything (0)"), [this] { m_canvas->showAll(); });
    return row;
}

void SandboxScreen::showHint() {
    const bool isWorking = m_document->isInGesture() || m_canvas->toolId() != m_canvas->tools().front().id;
    const QString complaint = m_refusal.isEmpty() && !isWorking ? m_runner->problem() : m_refusal;
    const char* look = complaint.isEmpty() ? "muted" : "objection";
    if (m_hint->property("look").toString() != QLatin1String(look)) {
        setLook(m_hint, look);
    }
    m_hint->setText(complaint.isEmpty() ? m_canvas->hint() : complaint);
}

void SandboxScreen::showTitle() {
    setTitle(m_keeper->hasUnsavedWork() ? tr("%1 (not saved)").arg(m_keeper->title()) : m_keeper->title());
}

void SandboxScreen::focusStage() {
    m_lab->setFocus(Qt::OtherFocusReason);
}

void SandboxScreen::keyPressEvent(QKeyEvent* event) {
    // The stage has had its turn already, if it has the focus.
    StageView& stage = m_lab->stage();
    const bool isLetter = event->key() >= Qt::Key_A && event->key() <= Qt::Key_Z && event->key() != Qt::Key_G;
    const bool leavesField = !isPresenting() && event->key() == Qt::Key_Escape && m_work->isVisible();
    if (!stage.hasFocus() && (leavesField || (isLetter && stage.isVisible() && stage.handleKey(*event)))) {
        focusStage();
    } else if (!m_lab->handleKey(*event)) {
        Screen::keyPressEvent(event);
    }
}

} // namespace windfall::ui
