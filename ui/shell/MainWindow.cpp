#include "ui/shell/MainWindow.h"

#include "app/files/InputError.h"
#include "ui/lessons/LessonScreen.h"
#include "ui/shell/HomeScreen.h"
#include "ui/shell/SceneScreen.h"
#include "ui/stage/ArtCache.h"

#include <QFileDialog>
#include <QScreen>
#include <QShortcut>

namespace windfall::ui {

MainWindow::MainWindow(app::Course course, const QString& progressFile, const QString& settingsFile)
    : m_course(std::move(course)), m_playgrounds(app::readPlaygrounds()), m_store(progressFile),
      m_settings(settingsFile) {
    restoreTheme();
    setWindowIcon(renderArt(QStringLiteral(":/icons/windfall.svg"), {128, 128}));
    resize(QSize(1366, 768).boundedTo(screen()->availableSize()));
    new QShortcut(QKeySequence::Open, this, this, &MainWindow::chooseScene);
    new QShortcut(QKeySequence(Qt::CTRL | Qt::Key_Q), this, this, &QWidget::close);
}

/// The screens refer to the course and the store, so they must go first.
MainWindow::~MainWindow() {
    qDeleteAll(findChildren<Screen*>());
}

void MainWindow::showHome() {
    auto* home = new HomeScreen(m_course, m_playgrounds, m_store);
    connect(home, &HomeScreen::playgroundWanted, this, &MainWindow::showPlayground);
    connect(home, &HomeScreen::lessonWanted, this, &MainWindow::showLesson);
    connect(home, &HomeScreen::fileWanted, this, &MainWindow::chooseScene);
    showScreen(home);
}

void MainWindow::showLesson(const QString& id) {
    showScreen(new LessonScreen(m_course, m_course.lesson(id), m_store));
}

void MainWindow::showScene(const QString& path) {
    app::Apparatus apparatus = readApparatus(path);
    showScreen(new SceneScreen(tr("Scene"), playgroundOfFile(path), std::move(apparatus), m_settings));
}

void MainWindow::showPlayground(const app::Playground& playground) {
    showScreen(new SceneScreen(tr("Playgrounds"), playground, readApparatus(playground.file), m_settings));
}

void MainWindow::chooseScene() {
    const QString path =
        QFileDialog::getOpenFileName(this, tr("Open a scene"), {}, tr("Scenes (*.windfall);;All files (*)"));
    try {
        if (!path.isEmpty()) {
            showScene(path);
        }
    } catch (const app::InputError& error) {
        m_screen->showNotice(error.message());
    }
}

void MainWindow::showScreen(Screen* screen) {
    if (qobject_cast<HomeScreen*>(screen) == nullptr) {
        connect(screen, &Screen::left, this, &MainWindow::showHome);
    }
    m_screen = screen;
    setCentralWidget(screen);
    setWindowTitle(screen->windowTitle());
    screen->setFocus(Qt::OtherFocusReason);
}

} // namespace windfall::ui
