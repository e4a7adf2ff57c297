#pragma once

#include "app/worker/Experiment.h"
#include "ui/shell/Screen.h"

namespace windfall::ui {

class Lab;

/// Reads a scene file and checks all of it. Throws InputError.
app::Apparatus readApparatus(const QString& path);

/// A scene with no steps: the lab, with the scene's parameters as sliders.
class SceneScreen : public Screen {
    Q_OBJECT

public:
    SceneScreen(const QString& section, const QString& title, app::Apparatus apparatus);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void reset();

    app::Apparatus m_apparatus;
    Lab* m_lab;
};

} // namespace windfall::ui
