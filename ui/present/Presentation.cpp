#include "ui/present/Presentation.h"

#include "ui/controls/Widgets.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/LessonPanel.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/present/ClassView.h"
#include "ui/present/Glass.h"
#include "ui/present/Lens.h"
#include "ui/present/PresenterNotes.h"
#include "ui/present/Remote.h"

#include <QApplication>
#include <QBoxLayout>
#include <QGraphicsProxyWidget>
#include <QKeyEvent>
#include <QScreen>
#include <QTimer>

namespace windfall::ui {
namespace {

void fill(QWidget& window, QScreen& screen) {
    if (window.isFullScreen() && window.geometry() == screen.geometry()) {
        return;
    }
    // A window manager leaves a full screen window where it is, and a kiosk may have none to do the resizing.
    window.setWindowState(Qt::WindowNoState);
    window.setScreen(&screen);
    window.setGeometry(screen.geometry());
    window.setWindowState(Qt::WindowFullScreen);
}

} // namespace

Presentation::Presentation(Lab& lab, LessonScreen* lesson, QWidget* parent)
    : QWidget(parent), m_lab(lab), m_scene(new QGraphicsScene(this)),
      m_view(new ClassView(lab, lesson != nullptr ? &lesson->panel() : nullptr)), m_glass(new Glass(*m_view)),
      m_remote(new Remote(lab, lesson, *m_view, *m_glass, this)), m_lens(new Lens(*m_scene)),
      m_classBar(m_remote->makeBar()) {
    m_view->addBar(m_classBar);
    m_scene->setItemIndexMethod(QGraphicsScene::NoIndex);
    m_scene->setStickyFocus(true);
    m_scene->addWidget(m_view);
    m_scene->addItem(m_glass);
    watch(*m_lens);
    buildDesk(lesson);
    setFocusProxy(m_lens);

    connect(m_remote, &Remote::leaveWanted, this, &Presentation::leaveWanted, Qt::QueuedConnection);
    connect(qApp, &QGuiApplication::screenRemoved, this, [this](QScreen* screen) { m_lost = screen; });
    connect(qApp, &QGuiApplication::screenAdded, this, [this] { m_lost = nullptr; });
    // Once Qt has moved the windows that were on it.
    for (const auto signal : {&QGuiApplication::screenRemoved, &QGuiApplication::screenAdded}) {
        connect(qApp, signal, this,
                [this] { QMetaObject::invokeMethod(this, &Presentation::arrange, Qt::QueuedConnection); });
    }
}

/// The lab goes home first, to be deleted there.
Presentation::~Presentation() {
    m_running = false;
    m_projector.reset();
    m_view->giveBack();
    delete m_lens;
}

void Presentation::buildDesk(LessonScreen* lesson) {
    auto* header = new QWidget;
    auto* row = new QHBoxLayout(header);
    row->setContentsMargins({});
    QLabel* title = makeLabel("title", parentWidget()->windowTitle());
    title->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    row->addWidget(title, 1);
    m_barOnBoard = makeButton("barOnBoard", tr("Buttons on the board too"));
    m_barOnBoard->setCheckable(true);
    connect(m_barOnBoard, &QAbstractButton::toggled, m_classBar, &QWidget::setVisible);
    row->addWidget(m_barOnBoard);
    QPushButton* swap = makeButton("swapScreens", tr("Swap screens"));
    connect(swap, &QPushButton::clicked, this, [this] {
        ++m_swaps;
        arrange();
    });
    row->addWidget(swap);

    auto* notes = new PresenterNotes(lesson);
    notes->installEventFilter(this);
    QFrame* card = makeFrame("card");
    (new QVBoxLayout(card))->addWidget(notes);
    auto* middle = new QHBoxLayout;
    middle->addWidget(m_lens, 2);
    middle->addWidget(card, 1);
    QWidget* bar = m_remote->makeBar();
    auto* column = new QVBoxLayout(this);
    column->addWidget(header);
    column->addLayout(middle, 1);
    column->addWidget(bar);
    m_deskParts = {header, card, bar};
    for (QWidget* part : std::as_const(m_deskParts)) {
        part->hide();
    }
}

void Presentation::watch(Lens& lens) {
    lens.installEventFilter(this);
    connect(&lens, &Lens::resized, this, &Presentation::fitView);
    connect(&lens, &Lens::keyUnused, this, &Presentation::takeUnusedKey);
    connect(&lens, &Lens::closed, this, &Presentation::leaveWanted, Qt::QueuedConnection);
}

void Presentation::start() {
    m_running = true;
    m_stateBefore = window()->windowState();
    m_geometryBefore = window()->geometry();
    m_view->borrow();
    m_remote->refresh();
    arrange();
    show();
    setFocus();
    m_view->graphicsProxyWidget()->setFocus();
    m_lab.setFocus();
}

void Presentation::stop() {
    m_running = false;
    m_projector.reset();
    hide();
    m_glass->setTool(Glass::Tool::None);
    m_glass->setBlank(false);
    m_lab.showParts({});
    m_lab.setCompact(false);
    m_view->giveBack();
    window()->setWindowState(m_stateBefore);
    if (m_stateBefore == Qt::WindowNoState &&
        QGuiApplication::screenAt(m_geometryBefore.center()) != nullptr) {
        window()->setGeometry(m_geometryBefore);
    }
}

/// The answers go to the primary screen, since a teacher often has the window on the projector already.
std::pair<QScreen*, QScreen*> Presentation::chooseScreens() const {
    QList<QScreen*> screens = QGuiApplication::screens();
    screens.removeAll(m_lost);
    std::vector<std::pair<QScreen*, QScreen*>> pairs;
    for (QScreen* desk : std::as_const(screens)) {
        for (QScreen* other : std::as_const(screens)) {
            // Screens that overlap show the same picture.
            if (other != desk && !other->geometry().intersects(desk->geometry())) {
                pairs.emplace_back(desk, other);
            }
        }
    }
    return pairs.empty() ? std::pair<QScreen*, QScreen*>(screens.value(0, screen()), nullptr)
                         : pairs[m_swaps % pairs.size()];
}

void Presentation::arrange() {
    if (!m_running) {
        return;
    }
    // An open menu is still within the press that opened it, on a lens that may be about to go.
    if (QWidget* menu = QApplication::activePopupWidget()) {
        constexpr int closingMilliseconds = 50;
        menu->close();
        QTimer::singleShot(closingMilliseconds, this, &Presentation::arrange);
        return;
    }
    const auto [own, other] = chooseScreens();
    fill(*window(), *own);
    const bool hasTwo = other != nullptr;
    for (QWidget* part : std::as_const(m_deskParts)) {
        part->setVisible(hasTwo);
    }
    layout()->setContentsMargins(hasTwo ? QMargins(12, 10, 12, 12) : QMargins());
    m_classBar->setVisible(!hasTwo || m_barOnBoard->isChecked());
    m_glass->setPrivateViewport(hasTwo ? m_lens->viewport() : nullptr);
    m_projector = hasTwo ? std::make_unique<Lens>(*m_scene) : nullptr;
    if (hasTwo) {
        m_projector->setWindowTitle(m_projector->accessibleName());
        m_projector->setAttribute(Qt::WA_ShowWithoutActivating);
        m_projector->setAttribute(Qt::WA_QuitOnClose, false);
        watch(*m_projector);
        fill(*m_projector, *other);
        m_projector->show();
    }
    m_lens->viewport()->update();
    fitView();
}

void Presentation::fitView() {
    if (m_running) {
        m_view->fitTo((m_projector ? m_projector.get() : m_lens)->size());
        m_scene->setSceneRect(m_view->rect());
    }
}

void Presentation::takeUnusedKey(QKeyEvent* event) {
    if (!m_remote->handleKeyLast(*event)) {
        QCoreApplication::sendEvent(parentWidget(), event);
    }
}

bool Presentation::event(QEvent* event) {
    if (event->type() == QEvent::KeyPress) {
        auto* key = static_cast<QKeyEvent*>(event);
        if (!m_remote->handleKeyFirst(*key)) {
            takeUnusedKey(key);
        }
        event->accept();
        return true;
    }
    return eventFilter(this, event) || QWidget::event(event);
}

bool Presentation::eventFilter(QObject* /*watched*/, QEvent* event) {
    // The shortcuts of the screen behind, such as the sandbox's Undo, must not act unseen.
    if (event->type() == QEvent::ShortcutOverride) {
        event->setAccepted(static_cast<QKeyEvent*>(event)->keyCombination() != (Qt::CTRL | Qt::Key_Q));
        return true;
    }
    return event->type() == QEvent::KeyPress && m_remote->handleKeyFirst(*static_cast<QKeyEvent*>(event));
}

} // namespace windfall::ui
