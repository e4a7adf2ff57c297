#include "ui/compare/DataDoor.h"

#include "app/files/InputError.h"
#include "ui/compare/MeasureDesk.h"
#include "ui/compare/StarterScreen.h"
#include "ui/import/ImportView.h"
#include "ui/shell/HomeScreen.h"
#include "ui/shell/SceneScreen.h"

#include <QClipboard>
#include <QDropEvent>
#include <QGuiApplication>
#include <QMimeData>

#include <algorithm>

namespace windfall::ui {

DataDoor::DataDoor(QWidget& window, Screen* const& current, app::SettingsStore& settings)
    : QObject(&window), m_current(current), m_settings(settings) {
    window.installEventFilter(this);
}

void DataDoor::open(const QString& path) {
    if (MeasureDesk* desk = MeasureDesk::of(m_current)) {
        path.isEmpty() ? desk->open() : desk->openFile(path);
    } else if (StarterScreen* screen = starterScreen(); !path.isEmpty()) {
        screen->openFile(path);
    }
}

StarterScreen* DataDoor::starterScreen() {
    auto* shown = qobject_cast<StarterScreen*>(m_current);
    return shown != nullptr ? shown : showStarterScreen();
}

StarterScreen* DataDoor::showStarterScreen() {
    auto* screen = new StarterScreen;
    screen->setReopening([this] { showStarterScreen(); });
    connect(screen, &StarterScreen::chosen, this,
            [this, screen](const app::DataStarter& starter, const QString& source,
                           const std::vector<app::Series>& series) {
                try {
                    showStarter(starter.id, series)->add(source, series);
                } catch (const app::InputError& error) {
                    screen->showNotice(error.message());
                }
            });
    connect(screen, &StarterScreen::sandboxChosen, this,
            [this](const QString& source, const std::vector<app::Series>& series) {
                emit newSceneWanted();
                if (MeasureDesk* desk = MeasureDesk::of(m_current)) {
                    desk->add(source, series);
                }
            });
    emit screenWanted(screen);
    return screen;
}

MeasureDesk* DataDoor::showStarter(const QString& id, const std::vector<app::Series>& series) {
    const std::vector<app::DataStarter> starters = app::dataStarters();
    const app::DataStarter& starter = *std::ranges::find(starters, id, &app::DataStarter::id);
    const app::StarterScene scene = app::starterScene(starter, series);
    app::Playground playground;
    playground.id = QStringLiteral("measured-") + id;
    playground.title = starter.title;
    playground.file = QStringLiteral(":/scenes/measured/%1.windfall").arg(id);
    playground.arrows = {QStringLiteral("velocity")};
    auto* screen = new SceneScreen(tr("Your measurements"), playground, scene.apparatus, m_settings);
    screen->setReopening([this, id, series] { showStarter(id, series); });
    MeasureDesk* desk = MeasureDesk::of(screen);
    desk->suggest(scene.unknowns, starter.advice);
    emit screenWanted(screen);
    return desk;
}

/// A dropped file is the window's to open. Elsewhere than here, pasted cells would be a surprise.
bool DataDoor::takes(const QMimeData* cells) const {
    return cells != nullptr && carriesTable(*cells) &&
           (MeasureDesk::of(m_current) != nullptr || qobject_cast<HomeScreen*>(m_current) != nullptr ||
            qobject_cast<StarterScreen*>(m_current) != nullptr);
}

void DataDoor::take(const QMimeData& cells) {
    MeasureDesk* desk = MeasureDesk::of(m_current);
    desk != nullptr ? desk->openDropped(cells) : starterScreen()->openDropped(cells);
}

bool DataDoor::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::DragEnter || event->type() == QEvent::Drop) {
        auto* drop = static_cast<QDropEvent*>(event);
        if (drop->mimeData()->hasUrls() || !takes(drop->mimeData())) {
            return false;
        }
        drop->setDropAction(Qt::CopyAction);
        drop->accept();
        if (event->type() == QEvent::Drop) {
            take(*drop->mimeData());
        }
        return true;
    }
    if (event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->matches(QKeySequence::Paste)) {
        if (const QMimeData* cells = QGuiApplication::clipboard()->mimeData(); takes(cells)) {
            take(*cells);
            return true;
        }
    }
    return false;
}

} // namespace windfall::ui
