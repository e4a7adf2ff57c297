#include "ui/shell/MainWindow.h"

#include "app/lessons/Language.h"
#include "app/lessons/Outline.h"
#include "app/stage/StageReader.h"
#include "ui/access/Access.h"
#include "ui/access/TabOrder.h"
#include "ui/compare/DataDoor.h"
#include "ui/compare/MeasureDesk.h"
#include "ui/editor/SandboxScreen.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/shell/FinishScreen.h"
#include "ui/shell/HomeScreen.h"
#include "ui/shell/SceneScreen.h"
#include "ui/shell/ScreenView.h"
#include "ui/shell/ViewButton.h"
#include "ui/stage/ArtCache.h"
#include "ui/teacher/TeacherKit.h"

#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QScreen>
#include <QShortcut>

namespace windfall::ui {

MainWindow::MainWindow(app::Course course, const QString& progressFile, const QString& settingsFile)
    : m_course(std::move(course)), m_playgrounds(app::readPlaygrounds()), m_profiles(progressFile),
      m_settings(settingsFile), m_dataFolder(QFileInfo(settingsFile).absolutePath()),
      m_recent(m_dataFolder + QStringLiteral("/recent.json")),
      m_kit(
          new TeacherKit(m_course, m_playgrounds, m_profiles, QFileInfo(progressFile).absolutePath(), this)),
      m_view(new ScreenView) {
    enableAccess();
    setAcceptDrops(true);
    restoreView();
    followLanguage();
    setCentralWidget(m_view);
    setWindowIcon(renderArt(QStringLiteral(":/icons/windfall.svg"), {128, 128}));
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    connect(&m_opener, &app::SceneOpener::opened, this, &MainWindow::showApparatus);
    // A scene that cannot run yet may be one that the sandbox can mend. If not, that tells why.
    connect(&m_opener, &app::SceneOpener::failed, this, [this] { editScene(m_opening); });
    connect(m_kit, &TeacherKit::screenWanted, this, &MainWindow::showScreen);
    connect(m_kit, &TeacherKit::lessonWanted, this, &MainWindow::showSteps);
    connect(m_kit, &TeacherKit::failed, this,
            [this](const QString& message) { m_screen->showNotice(message); });
    m_data = new DataDoor(*this, m_screen, m_settings);
    connect(m_data, &DataDoor::screenWanted, this, &MainWindow::showScreen);
    connect(m_data, &DataDoor::newSceneWanted, this, &MainWindow::showNewScene);
    new QShortcut(QKeySequence::Open, this, this, &MainWindow::chooseScene);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &QWidget::close);
}

/// The screens refer to the course and the store, so they must go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<Screen*>());
}

void MainWindow::showHome() {
    auto* home = new HomeScreen(m_course, m_playgrounds, m_profiles,
                                {m_recent.paths(), app::Recovery::hasWork(recoveryFolder())});
    connect(home, &HomeScreen::sandboxOpened, this,
            [this](const QString& path) { path.isEmpty() ? showSandbox() : editScene(path); });
    connect(home, &HomeScreen::profileChanged, this, &MainWindow::showHome);
    connect(home, &HomeScreen::playgroundWanted, this, &MainWindow::showPlayground);
    connect(home, &HomeScreen::lessonWanted, this, &MainWindow::showLesson);
    connect(home, &HomeScreen::fileWanted, this, &MainWindow::chooseScene);
    connect(home, &HomeScreen::measurementsWanted, this, [this] { m_data->open({}); });
    home->addRow(m_kit->makeHomeRow());
    home->setReopening([this] { showHome(); });
    showScreen(home);
}

void MainWindow::showLesson(const QString& id) {
    const app::CourseUnit* unit = m_course.unitOf(id);
    const bool isReview = unit != nullptr && id == unit->reviewId();
    showSteps(std::make_shared<const app::Lesson>(isReview ? app::openReview(*unit, m_profiles.current())
                                                           : app::wholeLesson(m_course.lesson(id))));
}

void MainWindow::showSteps(const std::shared_ptr<const app::Lesson>& lesson) {
    auto* screen = new LessonScreen(m_course, *lesson, m_profiles.current());
    screen->showPupil(m_profiles.currentName());
    // The connection also keeps the lesson alive for as long as its screen.
    connect(screen, &LessonScreen::finished, this, [this, lesson] { showFinish(lesson); });
    screen->setReopening([this, lesson] { showSteps(readAgain(lesson)); });
    showScreen(screen);
}

void MainWindow::showFinish(const std::shared_ptr<const app::Lesson>& lesson) {
    auto* screen = new FinishScreen(m_course, *lesson, m_profiles.current());
    screen->showPupil(m_profiles.currentName());
    connect(screen, &FinishScreen::lessonWanted, this, &MainWindow::showLesson);
    connect(screen, &FinishScreen::handInWanted, m_kit, &TeacherKit::showHandIn);
    connect(screen, &FinishScreen::stepWanted, this, [this, lesson](const QString& stepId) {
        m_profiles.current().visit(lesson->id, stepId);
        showSteps(lesson);
    });
    screen->setReopening([this, lesson] { showFinish(readAgain(lesson)); });
    showScreen(screen);
}

void MainWindow::showScene(const QString& path) {
    if (app::isTableFile(path)) {
        m_data->open(path);
        return;
    }
    TeacherKit::opens(path) ? m_kit->show(path) : showApparatus(path, app::readApparatus(path));
}

void MainWindow::openScene(const QString& path) {
    if (app::isTableFile(path)) {
        m_data->open(path);
        return;
    }
    if (TeacherKit::opens(path)) {
        m_kit->open(path);
        return;
    }
    if (qobject_cast<SandboxScreen*>(m_screen) != nullptr) {
        editScene(path);
        return;
    }
    m_opening = path;
    m_screen->showNotice(tr("Opening %1…").arg(QDir::toNativeSeparators(path)));
    m_opener.open(path);
}

void MainWindow::showApparatus(const QString& path, const app::Apparatus& apparatus) {
    auto* screen = new SceneScreen(tr("Scene"), playgroundOfFile(path), apparatus, m_settings);
    connect(screen, &SceneScreen::editWanted, this, &MainWindow::editScene);
    screen->setReopening([this, path, file = apparatus.scene] {
        showApparatus(path, {file, app::readStage(file, app::translateLabel)});
    });
    m_recent.add(path);
    showScreen(screen);
}

void MainWindow::showPlayground(const app::Playground& playground) {
    auto* screen =
        new SceneScreen(tr("Playgrounds"), playground, app::readApparatus(playground.file), m_settings);
    screen->setReopening([this, id = playground.id] {
        showPlayground(*std::ranges::find(m_playgrounds, id, &app::Playground::id));
    });
    showScreen(screen);
}

void MainWindow::chooseScene() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a file"), {},
                                     tr("Scenes, lessons and measurements (*.windfall *.windfall-lesson "
                                        "*.csv *.tsv *.txt);;All files (*)"));
    if (!path.isEmpty()) {
        openScene(path);
    }
}

void MainWindow::showScreen(Screen* screen) {
    if (qobject_cast<HomeScreen*>(screen) == nullptr) {
        connect(screen, &Screen::left, this, [this] { leaveScreen([this] { showHome(); }); });
    }
    if (const MeasureDesk* desk = MeasureDesk::of(screen)) {
        connect(desk, &MeasureDesk::saved, this, [this](const QString& path) { m_recent.add(path); });
    }
    connect(screen, &Screen::sandboxWanted, this, &MainWindow::showCopy);
    connect(screen, &QWidget::windowTitleChanged, this, &QWidget::setWindowTitle);
    connect(
        screen, &Screen::languageWanted, this,
        [this](const QString& code) {
            app::rememberLanguage(code);
            switchLanguage(code);
        },
        Qt::QueuedConnection);
    m_opener.cancel();
    m_opening.clear();
    delete m_waiting;
    m_waiting = screen;
    screen->setParent(this);
    const auto show = [this] {
        m_screen = std::exchange(m_waiting, nullptr);
        m_view->showScreen(m_screen);
        m_screen->show();
        setWindowTitle(m_screen->windowTitle());
        m_screen->setFocus(Qt::OtherFocusReason);
    };
    if (m_isReopening && screen->metaObject() == m_screen->metaObject()) {
        screen->takeOver(*m_screen);
        show();
    } else {
        leaveScreen(show);
    }
}

void MainWindow::leaveScreen(const std::function<void()>& then) {
    if (auto* sandbox = qobject_cast<SandboxScreen*>(m_screen)) {
        sandbox->askBeforeLeaving(then);
    } else if (MeasureDesk* desk = MeasureDesk::of(m_screen)) {
        desk->askBeforeLeaving(then);
    } else {
        then();
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    const auto* sandbox = qobject_cast<SandboxScreen*>(m_screen);
    const MeasureDesk* desk = MeasureDesk::of(m_screen);
    event->setAccepted((sandbox == nullptr || !sandbox->hasUnsavedWork()) &&
                       (desk == nullptr || !desk->hasUnsavedWork()));
    leaveScreen([this, closing = event->isAccepted()] { std::ignore = closing || close(); });
}

bool MainWindow::focusNextPrevChild(bool next) {
    return moveFocus(*this, next);
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile()) {
        event->setDropAction(Qt::CopyAction);
        event->accept();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction);
    event->accept();
    openScene(event->mimeData()->urls().value(0).toLocalFile());
}

} // namespace windfall::ui
