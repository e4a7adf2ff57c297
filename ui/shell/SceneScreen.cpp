#include "ui/shell/SceneScreen.h"

#include "app/lessons/Language.h"
#include "app/stage/StageReader.h"
#include "ui/controls/ControlsPanel.h"
#include "ui/controls/Widgets.h"
#include "ui/lab/Lab.h"

#include <QVBoxLayout>

namespace windfall::ui {
namespace {

constexpr qsizetype graphsAtFirst = 3;

} // namespace

app::Apparatus readApparatus(const QString& path) {
    const app::SceneFile file = app::readSceneFile(path);
    return {file, app::readStage(file, app::translateLabel)};
}

SceneScreen::SceneScreen(const QString& section, const QString& title, app::Apparatus apparatus)
    : Screen(section, title), m_apparatus(std::move(apparatus)), m_lab(new Lab) {
    body()->addWidget(m_lab, 1);
    setFocusProxy(m_lab);
    QPushButton* resetAll = makeButton("reset", tr("Reset all"));
    connect(resetAll, &QPushButton::clicked, this, &SceneScreen::reset);
    addToHeader(resetAll);
    reset();
}

void SceneScreen::reset() {
    app::Display display;
    display.grab = true;
    display.arrows = {QStringLiteral("velocity"), QStringLiteral("forces")};
    for (const app::GraphSpec& graph : m_apparatus.stage.graphs) {
        display.graphs << graph.id;
    }
    display.graphs = display.graphs.mid(0, graphsAtFirst);
    for (const app::ReadoutSpec& readout : m_apparatus.stage.readouts) {
        display.readouts << readout.id;
    }
    m_lab->open(m_apparatus, display, controlsFor(m_apparatus.scene.scene, m_apparatus.stage));
}

void SceneScreen::keyPressEvent(QKeyEvent* event) {
    if (!m_lab->handleKey(*event)) {
        Screen::keyPressEvent(event);
    }
}

} // namespace windfall::ui
