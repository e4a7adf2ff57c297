#include "tests/monkey/Monkey.h"

#include "app/worker/Experiment.h"
#include "tests/monkey/Pen.h"
#include "tests/monkey/Places.h"
#include "tests/monkey/Watchdog.h"
#include "ui/lab/Lab.h"

#include <QApplication>
#include <QDropEvent>
#include <QFileDialog>
#include <QMimeData>
#include <QPointer>
#include <QTimer>

#include <algorithm>

namespace windfall::tests {
namespace {

constexpr int mostActionsAstray = 20;
constexpr int actionsPerPainting = 10;

Gesture dropFile(QWidget& window, const QString& path) {
    return {"drop", path, {[&window, path] {
                QMimeData data;
                data.setUrls({QUrl::fromLocalFile(path)});
                QDragEnterEvent entry({}, Qt::CopyAction, &data, Qt::LeftButton, {});
                QDropEvent drop({}, Qt::CopyAction, &data, Qt::LeftButton, {});
                QApplication::sendEvent(&window, &entry);
                QApplication::sendEvent(&window, &drop);
            }}};
}

Gesture resizeWindow(QWidget& window, QSize size) {
    return {"resize", QStringLiteral("%1x%2").arg(size.width()).arg(size.height()), {[&window, size] {
                window.resize(size);
            }}};
}

} // namespace

Monkey::Monkey(QRandomGenerator& random, const Pen& pen, Watchdog& watchdog)
    : m_random(random), m_pen(pen), m_watchdog(watchdog) {
    QCoreApplication::instance()->installEventFilter(this);
}

bool Monkey::eventFilter(QObject* watched, QEvent* event) {
    // Even to list the printers would call on the system's print service.
    if (event->type() == QEvent::Polish && watched->objectName() == u"print") {
        watched->blockSignals(true);
    }
    return event->type() == QEvent::UpdateRequest && !m_mayPaint;
}

void Monkey::play(QWidget& window, const QString& place, int actions) {
    m_window = &window;
    m_goal = place;
    m_lastAction = m_actions + actions;
    m_actionsAstray = 0;
    m_clock = std::clock();
    QTimer::singleShot(0, this, &Monkey::takeTurn);
    m_loop.exec();
}

/// The next turn is arranged before an event is sent, since that may start an event loop of its own.
void Monkey::takeTurn() {
    if (m_gesture.events.empty()) {
        if (m_actions == m_lastAction || m_actionsAstray > mostActionsAstray || !m_window->isVisible()) {
            finish();
            return;
        }
        chooseGesture();
    }
    const std::function<void()> send = m_gesture.events.front();
    m_gesture.events.pop_front();
    // Mostly it waits to see what it has done, as a person would.
    const bool waits = m_gesture.events.empty() && m_random.bounded(4) > 0;
    QTimer::singleShot(0, this, waits ? &Monkey::takeTurnAfterWorkers : &Monkey::takeTurn);
    send();
}

/// Each worker gets a job that holds the token, and drops it when it has come that far or has shut down.
void Monkey::takeTurnAfterWorkers() {
    const std::shared_ptr<void> token(
        nullptr, [this](void*) { QMetaObject::invokeMethod(this, &Monkey::takeTurn, Qt::QueuedConnection); });
    for (ui::Lab* lab : m_window->findChildren<ui::Lab*>()) {
        lab->experiment().player().compute([] { return true; }, [token](bool) {});
    }
}

void Monkey::chooseGesture() {
    const QString before = m_place;
    noteWhere(widgetsWithinReach());
    if (m_place != before || m_random.bounded(actionsPerPainting) == 0) {
        paint();
    }
    const bool isFree =
        QApplication::activeModalWidget() == nullptr && QApplication::activePopupWidget() == nullptr;
    const int chance = m_random.bounded(400);
    if (QPointer dialog = qobject_cast<QFileDialog*>(QApplication::activeModalWidget())) {
        m_gesture = {
            "file dialog", dialog->windowTitle(), {[this, dialog] { m_pen.answer(*dialog, m_random); }}};
    } else if (isFree && chance == 0) {
        m_gesture = dropFile(*m_window, m_pen.anyFile(m_random));
    } else if (isFree && chance < 3) {
        m_gesture = resizeWindow(*m_window, {m_random.bounded(600, 1700), m_random.bounded(400, 1000)});
    } else {
        m_gesture = randomGesture(widgetsWithinReach(), m_random);
    }
    ++m_actions;
    ++m_byKind[m_gesture.kind];
    m_watchdog.note(
        QStringLiteral("%1 %2: %3 %4").arg(m_actions).arg(m_place, m_gesture.kind, m_gesture.detail));
}

/// A menu or a plain dialog counts as the place that it was opened from.
void Monkey::noteWhere(const QWidgetList& widgets) {
    const std::clock_t now = std::clock();
    if (!m_place.isEmpty()) {
        m_byPlace[m_place].cpuSeconds += static_cast<double>(now - m_clock) / CLOCKS_PER_SEC;
    }
    m_clock = now;
    const auto found = std::ranges::find_if(allPlaces(), [&](const Place& place) {
        return std::ranges::any_of(widgets, [&](const QWidget* widget) { return place.isSign(*widget); });
    });
    if (found != allPlaces().end()) {
        m_place = found->name;
    }
    ++m_byPlace[m_place].actions;
    m_actionsAstray = m_place == m_goal ? 0 : m_actionsAstray + 1;
}

/// Painting takes most of the time, so it is held back until here.
void Monkey::paint() {
    m_mayPaint = true;
    for (QWidget* window : QApplication::topLevelWidgets()) {
        if (window->isVisible()) {
            QEvent request(QEvent::UpdateRequest);
            QApplication::sendEvent(window, &request);
        }
    }
    m_mayPaint = false;
}

void Monkey::finish() {
    QWidget* popup = QApplication::activePopupWidget();
    if (QWidget* open = popup != nullptr ? popup : QApplication::activeModalWidget()) {
        QTimer::singleShot(0, this, &Monkey::takeTurn);
        open->close();
    } else {
        m_loop.quit();
    }
}

} // namespace windfall::tests
