#include "ui/lessons/boards/Steering.h"

#include "app/stage/Figures.h"
#include "ui/stage/StageView.h"

#include <QMouseEvent>

namespace windfall::ui {
namespace {

constexpr double handsOffSeconds = 0.25;

/// A round pace, of which two to five steps make the target's fastest.
double paceStepOf(const app::MatchSheet& sheet) {
    double steepest = 0;
    for (int column = 1; column < app::traceColumns; ++column) {
        steepest = std::max(steepest, std::abs(sheet.target[column] - sheet.target[column - 1]));
    }
    const double fastest = steepest * sheet.paper.span() / (app::placeOfColumn(1) * sheet.paper.seconds);
    return fastest > 0 ? app::roundStep(fastest / 5) : 1;
}

} // namespace

Steering::Steering(const app::MatchSheet& sheet, app::Experiment& experiment, StageView& stage,
                   QObject* parent)
    : QObject(parent), m_experiment(experiment), m_stage(stage), m_parameter(sheet.steer.toStdString()),
      m_start(sheet.steerStart), m_lastTime(sheet.paper.seconds - handsOffSeconds),
      m_paceStep(paceStepOf(sheet)), m_sent(m_start), m_range(sheet.steerRange),
      m_run(experiment.snapshot().run) {
    stage.installEventFilter(this);
    stage.viewport()->installEventFilter(this);
    connect(&experiment, &app::Experiment::changed, this, &Steering::follow);
}

bool Steering::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseMove:
    case QEvent::MouseButtonRelease:
        return watched == m_stage.viewport() && takePointer(*static_cast<QMouseEvent*>(event));
    case QEvent::KeyPress:
        return takeKey(*static_cast<QKeyEvent*>(event));
    default:
        return false;
    }
}

bool Steering::takePointer(const QMouseEvent& event) {
    const bool isDown = event.buttons().testFlag(Qt::LeftButton) && m_stage.picture() != nullptr;
    if (isDown && event.button() == Qt::LeftButton && !m_experiment.snapshot().playing) {
        m_experiment.player().play();
    }
    m_pointer = isDown ? std::optional(m_stage.picture()->camera.toWorld(event.position()).x) : std::nullopt;
    m_pace = isDown ? 0 : m_pace;
    m_stage.viewport()->setCursor(isDown ? Qt::ClosedHandCursor : Qt::OpenHandCursor);
    return true;
}

bool Steering::takeKey(const QKeyEvent& event) {
    const int key = event.key();
    if (!m_experiment.snapshot().playing ||
        (key != Qt::Key_Left && key != Qt::Key_Right && key != Qt::Key_Down)) {
        return false;
    }
    if (!event.isAutoRepeat()) {
        m_pace = key == Qt::Key_Down ? 0 : m_pace + (key == Qt::Key_Left ? -m_paceStep : m_paceStep);
    }
    return true;
}

void Steering::follow() {
    const app::Snapshot& snapshot = m_experiment.snapshot();
    app::Player& player = m_experiment.player();
    const double elapsed = m_experiment.time() - std::exchange(m_time, m_experiment.time());
    if (std::exchange(m_run, snapshot.run) != snapshot.run) {
        // A restart keeps the parameter's last value, but every walk is to begin in the same place.
        if (std::exchange(m_sent, m_start) != m_start) {
            m_pace = 0;
            player.restartWith({});
            if (snapshot.playing) {
                player.play();
            }
        }
        return;
    }
    const double wanted = std::clamp(m_pointer.value_or(m_sent + m_pace * elapsed), m_range.min, m_range.max);
    if (snapshot.playing && m_time > 0 && m_time < m_lastTime && wanted != m_sent) {
        m_sent = wanted;
        player.apply(app::SetValue{m_parameter, wanted});
    }
}

} // namespace windfall::ui
