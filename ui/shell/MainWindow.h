#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/Profiles.h"
#include "app/playgrounds/Playground.h"
#include "app/settings/SettingsStore.h"
#include "app/worker/SceneOpener.h"

#include <QMainWindow>

namespace windfall::ui {

class Screen;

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

private:
    void showSteps(const std::shared_ptr<const app::Lesson>& lesson);
    void showFinish(const std::shared_ptr<const app::Lesson>& lesson);
    void showPlayground(const app::Playground& playground);
    void showApparatus(const QString& path, const app::Apparatus& apparatus);
    void chooseScene();
    void showScreen(Screen* screen);

    app::Course m_course;
    std::vector<app::Playground> m_playgrounds;
    app::Profiles m_profiles;
    app::SettingsStore m_settings;
    app::SceneOpener m_opener;
    Screen* m_screen = nullptr;
};

} // namespace windfall::ui
