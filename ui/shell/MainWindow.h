#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/ProgressStore.h"
#include "app/playgrounds/Playground.h"
#include "app/settings/SettingsStore.h"

#include <QMainWindow>

namespace windfall::ui {

class Screen;

/// Shows one screen at a time.
class MainWindow : public QMainWindow {
    Q_OBJECT

public:
    MainWindow(app::Course course, const QString& progressFile, const QString& settingsFile);
    ~MainWindow() override;

    void showHome();
    /// These two throw InputError, and then leave the window as it was.
    void showLesson(const QString& id);
    void showScene(const QString& path);

private:
    void showPlayground(const app::Playground& playground);
    void chooseScene();
    void showScreen(Screen* screen);

    app::Course m_course;
    std::vector<app::Playground> m_playgrounds;
    app::ProgressStore m_store;
    app::SettingsStore m_settings;
    Screen* m_screen = nullptr;
};

} // namespace windfall::ui
