#include "ui/shell/MainWindow.h"

#include "app/lessons/Outline.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/shell/FinishScreen.h"
#include "ui/shell/HomeScreen.h"
#include "ui/shell/SceneScreen.h"
#include "ui/stage/ArtCache.h"

#include <QFileDialog>
#include <QScreen>
#include <QShortcut>

namespace windfall::ui {

MainWindow::MainWindow(app::Course course, const QString& progressFile, const QString& settingsFile)
    : m_course(std::move(course)), m_playgrounds(app::readPlaygrounds()), m_profiles(progressFile),
      m_settings(settingsFile) {
    restoreTheme();
    setWindowIcon(renderArt(QStringLiteral(":/icons/windfall.svg"), {128, 128}));
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    connect(&m_opener, &app::SceneOpener::opened, this, &MainWindow::showApparatus);
    connect(&m_opener, &app::SceneOpener::failed, this,
            [this](const QString& message) { m_screen->showNotice(message); });
    new QShortcut(QKeySequence::Open, this, this, &MainWindow::chooseScene);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &QWidget::close);
}

/// The screens refer to the course and the store, so they must go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<Screen*>());
}

void MainWindow::showHome() {
    auto* home = new HomeScreen(m_course, m_playgrounds, m_profiles);
    connect(home, &HomeScreen::profileChanged, this, &MainWindow::showHome);
    connect(home, &HomeScreen::playgroundWanted, this, &MainWindow::showPlayground);
    connect(home, &HomeScreen::lessonWanted, this, &MainWindow::showLesson);
    connect(home, &HomeScreen::fileWanted, this, &MainWindow::chooseScene);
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
    showScreen(screen);
}

void MainWindow::showFinish(const std::shared_ptr<const app::Lesson>& lesson) {
    auto* screen = new FinishScreen(m_course, *lesson, m_profiles.current());
    screen->showPupil(m_profiles.currentName());
    connect(screen, &FinishScreen::lessonWanted, this, &MainWindow::showLesson);
    connect(screen, &FinishScreen::stepWanted, this, [this, lesson](const QString& stepId) {
        m_profiles.current().visit(lesson->id, stepId);
        showSteps(lesson);
    });
    showScreen(screen);
}

void MainWindow::showScene(const QString& path) {
    showApparatus(path, app::readApparatus(path));
}

void MainWindow::openScene(const QString& path) {
    m_screen->showNotice(tr("Opening %1…").arg(QDir::toNativeSeparators(path)));
    m_opener.open(path);
}

void MainWindow::showApparatus(const QString& path, const app::Apparatus& apparatus) {
    showScreen(new SceneScreen(tr("Scene"), playgroundOfFile(path), apparatus, m_settings));
}

void MainWindow::showPlayground(const app::Playground& playground) {
    showScreen(
        new SceneScreen(tr("Playgrounds"), playground, app::readApparatus(playground.file), m_settings));
}

void MainWindow::chooseScene() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a scene"), {}, tr("Scenes (*.windfall);;All files (*)"));
    if (!path.isEmpty()) {
        openScene(path);
    }
}

void MainWindow::showScreen(Screen* screen) {
    if (qobject_cast<HomeScreen*>(screen) == nullptr) {
        connect(screen, &Screen::left, this, &MainWindow::showHome);
    }
    m_opener.cancel();
    m_screen = screen;
    setCentralWidget(screen);
    setWindowTitle(screen->windowTitle());
    screen->setFocus(Qt::OtherFocusReason);
}

} // namespace windfall::ui
