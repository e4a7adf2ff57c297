// The ways into the sandbox.

#include "app/compare/Comparison.h"
#include "app/editor/Copy.h"
#include "app/editor/DraftFile.h"
#include "app/files/InputError.h"
#include "app/worker/Experiment.h"
#include "ui/compare/MeasureDesk.h"
#include "ui/editor/Document.h"
#include "ui/editor/SandboxScreen.h"
#include "ui/shell/MainWindow.h"
#include "ui/teacher/TeacherKit.h"

#include <QDir>
#include <QMenu>

namespace windfall::ui {

void MainWindow::showWork(const app::Work& work, std::unique_ptr<app::Recovery> recovery) {
    const bool isRecovered = recovery != nullptr;
    auto* screen = new SandboxScreen(
        work, isRecovered ? std::move(recovery) : std::make_unique<app::Recovery>(recoveryFolder()),
        m_recent);
    connect(screen, &SandboxScreen::newSceneWanted, this, &MainWindow::showNewScene);
    connect(screen, &SandboxScreen::fileWanted, this,
            [this](const QString& path) { path.isEmpty() ? chooseScene() : editScene(path); });
    screen->moreMenu()->addAction(tr("Make a lesson from this scene"), this, [this, screen] {
        m_kit->writeLessonFrom(app::Json::parse(app::textOf(screen->document().draft())),
                               screen->sceneTitle());
    });
    if (isRecovered) {
        screen->document().history().resetClean();
        screen->showNotice(tr("Windfall closed before this was saved. Here it is again."));
        connect(
            &screen->document(), &Document::changed, screen, [screen] { screen->showNotice({}); },
            Qt::SingleShotConnection);
    }
    showScreen(screen);
}

void MainWindow::showSandbox() {
    auto recovery = std::make_unique<app::Recovery>(recoveryFolder());
    if (const std::optional<app::Work> work = recovery->adopt()) {
        showWork(*work, std::move(recovery));
    } else {
        showNewScene();
    }
}

void MainWindow::showNewScene() {
    showWork({app::emptyDraft(), {}, tr("New scene")}, nullptr);
}

void MainWindow::showCopy(const app::Experiment& experiment) {
    std::map<QString, double> controls;
    for (const QString& quantity : experiment.apparatus().controls) {
        controls[quantity] = experiment.reading(quantity);
    }
    try {
        app::Comparison& comparison = experiment.comparison();
        app::Draft copy = app::copyToEdit(experiment.apparatus().scene, controls);
        copy.setMeasurements(comparison.shared());
        // Measurements that are not saved are the sandbox's to look after from now on.
        const bool isUnsaved = comparison.isUnsaved();
        comparison.markSaved();
        showWork({copy, {}, tr("Copy of %1").arg(m_screen->windowTitle())}, nullptr);
        if (const auto* sandbox = qobject_cast<SandboxScreen*>(m_screen); sandbox != nullptr && isUnsaved) {
            sandbox->document().history().resetClean();
            emit sandbox->document().changed();
        }
    } catch (const physics::Error& error) {
        m_screen->showNotice(app::InputError({}, error).message());
    }
}

void MainWindow::editScene(const QString& path) {
    m_opener.cancel();
    m_opening = path;
    m_screen->showNotice(tr("Opening %1…").arg(QDir::toNativeSeparators(path)));
    m_reader.start([this, path] {
        std::variant<app::Draft, QString> read;
        try {
            read = app::readDraftFile(path);
        } catch (const app::InputError& error) {
            read = error.message();
        }
        QMetaObject::invokeMethod(this, [this, path, read] {
            if (m_opening == path) {
                read.index() == 0 ? showFile(path, std::get<app::Draft>(read))
                                  : m_screen->showNotice(std::get<QString>(read));
            }
        });
    });
}

void MainWindow::showFile(const QString& path, const app::Draft& draft) {
    const auto* sandbox = qobject_cast<SandboxScreen*>(m_screen);
    const MeasureDesk* desk = MeasureDesk::of(m_screen);
    if ((sandbox != nullptr && sandbox->hasUnsavedWork()) || (desk != nullptr && desk->hasUnsavedWork())) {
        // It is read again, since it may be the file that the work is saved in.
        leaveScreen([this, path] { editScene(path); });
        return;
    }
    const QFileInfo file(path);
    m_recent.add(path);
    showWork({draft, file.absoluteFilePath(), file.completeBaseName()}, nullptr);
}

} // namespace windfall::ui
