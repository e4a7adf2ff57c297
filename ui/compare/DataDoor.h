#pragma once

#include "app/compare/Starters.h"

#include <QObject>

class QMimeData;
class QWidget;

namespace windfall::app {
class SettingsStore;
}

namespace windfall::ui {

class MeasureDesk;
class Screen;
class StarterScreen;

/// Lets measurements into the window: a file, or cells that are dropped or pasted. They go to the lab that is
/// on show, or else to a screen that offers scenes for them.
class DataDoor : public QObject {
    Q_OBJECT

public:
    /// `current` is where the window keeps the screen that it shows.
    DataDoor(QWidget& window, Screen* const& current, app::SettingsStore& settings);

    /// With no path, the user is invited to bring a file or some cells.
    void open(const QString& path);

signals:
    void screenWanted(windfall::ui::Screen* screen);
    /// It must be shown before this returns.
    void newSceneWanted();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    StarterScreen* starterScreen();
    StarterScreen* showStarterScreen();
    [[nodiscard]] bool takes(const QMimeData* cells) const;
    void take(const QMimeData& cells);
    /// Gives its desk.
    MeasureDesk* showStarter(const QString& id, const std::vector<app::Series>& series);

    Screen* const& m_current;
    app::SettingsStore& m_settings;
};

} // namespace windfall::ui
