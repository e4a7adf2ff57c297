#pragma once

#include "app/playgrounds/Playground.h"
#include "app/settings/SettingsStore.h"
#include "app/worker/Experiment.h"
#include "ui/shell/Screen.h"

namespace windfall::ui {

class Lab;

/// A user's scene file, as a playground with no presets.
app::Playground playgroundOfFile(const QString& path);

/// A scene with no steps: the lab, with the scene's parameters as sliders.
class SceneScreen : public Screen {
    Q_OBJECT

public:
    SceneScreen(const QString& section, const app::Playground& playground, app::Apparatus apparatus,
                app::SettingsStore& store);

signals:
    /// Of a user's own file. A playground is only ever copied.
    void editWanted(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reset();
    void launch();
    [[nodiscard]] app::Settings sliders() const;

    app::Playground m_playground;
    app::Apparatus m_apparatus;
    Lab* m_lab;
};

} // namespace windfall::ui
