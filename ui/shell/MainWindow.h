#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/Profiles.h"
#include "app/playgrounds/Playground.h"
#include "app/settings/RecentFiles.h"
#include "app/settings/SettingsStore.h"
#include "app/worker/SceneOpener.h"

#include <QMainWindow>
#include <QPointer>

namespace windfall::app {
class Draft;
class Experiment;
class Recovery;
struct Work;
} // namespace windfall::app

namespace windfall::ui {

class DataDoor;
class Screen;
class ScreenView;
class TeacherKit;

/// Shows one screen at a time.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    /// `progressFile` is the guest's. Those of named pupils are beside it.
    MainWindow(app::Course course, const QString& progressFile, const QString& settingsFile);
    ~MainWindow() override;

    void showHome();
    /// These two throw InputError, and then leave the window as it was.
    /// The id may also be that of a unit's review.
    void showLesson(const QString& id);
    void showScene(const QString& path);
    /// Reads it on another thread, and then shows it, or a notice of what is wrong with it.
    void openScene(const QString& path);
    /// With the work that a crash left behind, or else a new scene.
    void showSandbox();
    /// The same as openScene(), but in the sandbox.
    void editScene(const QString& path);
    /// Shows the same screen in another language, with all that the user has done on it. The code is one for
    /// app::installLanguage(), which may throw.
    void switchLanguage(const QString& code);

protected:
    void closeEvent(QCloseEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void showSteps(const std::shared_ptr<const app::Lesson>& lesson);
    void showFinish(const std::shared_ptr<const app::Lesson>& lesson);
    void showPlayground(const app::Playground& playground);
    void showApparatus(const QString& path, const app::Apparatus& apparatus);
    void chooseScene();
    void showScreen(Screen* screen);
    /// At once, unless there is unsaved work to ask about.
    void leaveScreen(const std::function<void()>& then);

    // In MainWindowLanguage.cpp.
    void followLanguage();
    [[nodiscard]] std::shared_ptr<const app::Lesson>
    readAgain(const std::shared_ptr<const app::Lesson>& lesson);

    // In MainWindowSandbox.cpp.
    void showWork(const app::Work& work, std::unique_ptr<app::Recovery> recovery);
    void showNewScene();
    void showFile(const QString& path, const app::Draft& draft);
    void showCopy(const app::Experiment& experiment);
    [[nodiscard]] QString recoveryFolder() const { return m_dataFolder + QStringLiteral("/recovery"); }

    app::Course m_course;
    std::vector<app::Playground> m_playgrounds;
    app::Profiles m_profiles;
    app::SettingsStore m_settings;
    QString m_dataFolder;
    app::RecentFiles m_recent;
    app::SceneOpener m_opener;
    QString m_opening; ///< the path of the file that is being read
    TeacherKit* m_kit;
    ScreenView* m_view;
    Screen* m_screen = nullptr;
    DataDoor* m_data = nullptr;
    bool m_isReopening = false; ///< the next screen takes over from this one
    QPointer<Screen> m_waiting; ///< to be shown when the user has answered about unsaved work
    QThreadPool m_reader;
};

} // namespace windfall::ui
