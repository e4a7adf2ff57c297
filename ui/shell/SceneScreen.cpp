#include "ui/shell/SceneScreen.h"

#include "ui/compare/MeasureDesk.h"
#include "ui/controls/ControlsPanel.h"
#include "ui/controls/Widgets.h"
#include "ui/lab/Lab.h"
#include "ui/shell/SettingsMenu.h"

#include <QFileInfo>
#include <QKeyEvent>
#include <QRandomGenerator>
#include <QVBoxLayout>

namespace windfall::ui {
namespace {

constexpr qsizetype graphsAtFirst = 3;

} // namespace

app::Playground playgroundOfFile(const QString& path) {
    const QFileInfo file(path);
    app::Playground playground;
    playground.id = file.absoluteFilePath();
    playground.title = file.completeBaseName();
    playground.file = path;
    playground.arrows = {QStringLiteral("velocity"), QStringLiteral("forces")};
    return playground;
}

SceneScreen::SceneScreen(const QString& section, const app::Playground& playground, app::Apparatus apparatus,
                         app::SettingsStore& store)
    : Screen(section, playground.title), m_playground(playground), m_apparatus(std::move(apparatus)),
      m_lab(new Lab) {
    if (!playground.launch.empty()) {
        QPushButton* button = makeButton("launch", tr("Launch at random (R)"), "primary");
        connect(button, &QPushButton::clicked, this, &SceneScreen::launch);
        addToHeader(button);
    }
    QPushButton* settings = makeMenuButton("settings", tr("Settings"));
    auto* menu = new SettingsMenu(settings->menu(), playground, store, [this] { return sliders(); });
    connect(menu, &SettingsMenu::noticed, this, &Screen::showNotice);
    connect(menu, &SettingsMenu::closed, m_lab, qOverload<>(&QWidget::setFocus));
    connect(menu, &SettingsMenu::picked, this, [this](const app::Settings& values) {
        m_lab->experiment().player().setPreviewing(true);
        m_lab->experiment().player().restartWith(values);
    });
    addToHeader(settings);
    showNotice(store.notice());
    body()->addWidget(menu);
    body()->addWidget(m_lab, 1);
    setFocusProxy(m_lab);
    QPushButton* resetAll = makeButton("reset", tr("Reset all"));
    connect(resetAll, &QPushButton::clicked, this, &SceneScreen::reset);
    addToHeader(resetAll);
    if (playground.file.startsWith(u':')) {
        offerSandbox(m_lab->experiment());
    } else {
        QPushButton* edit = makeButton("editScene", tr("Edit"));
        edit->setToolTip(tr("Change this file in the sandbox"));
        connect(edit, &QPushButton::clicked, this, [this] { emit editWanted(m_playground.file); });
        addToHeader(edit);
    }
    const auto* desk = new MeasureDesk(*this, *m_lab);
    connect(desk, &MeasureDesk::pageWanted, this, &SceneScreen::showPage);
    connect(desk, &MeasureDesk::pageClosed, this, &SceneScreen::closePage);
    reset();
}

void SceneScreen::reset() {
    app::Display display;
    display.grab = true;
    display.arrows = m_playground.arrows;
    for (const app::GraphSpec& graph : m_apparatus.stage.graphs) {
        display.graphs << graph.id;
    }
    display.graphs = display.graphs.mid(0, graphsAtFirst);
    for (const app::ReadoutSpec& readout : m_apparatus.stage.readouts) {
        display.readouts << readout.id;
    }
    m_lab->open(m_apparatus, display, controlsFor(m_apparatus.scene.scene, m_apparatus.stage));
}

app::Settings SceneScreen::sliders() const {
    const app::Experiment& experiment = m_lab->experiment();
    app::Settings values;
    for (const QString& name : experiment.apparatus().controls) {
        values[name] = experiment.reading(name);
    }
    for (const app::ButtonSpec& button : experiment.stage().soft.buttons) {
        if (!button.add.isEmpty()) {
            values[button.add] = experiment.reading(button.add);
        }
    }
    return values;
}

void SceneScreen::launch() {
    app::Settings values = app::randomLaunch(m_playground, *QRandomGenerator::global());
    values.merge(sliders());
    app::Player& player = m_lab->experiment().player();
    player.setPreviewing(false);
    player.restartWith(values);
    player.play();
}

void SceneScreen::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_R && !m_playground.launch.empty()) {
        launch();
    } else if (!m_lab->handleKey(*event)) {
        Screen::keyPressEvent(event);
    }
}

} // namespace windfall::ui
