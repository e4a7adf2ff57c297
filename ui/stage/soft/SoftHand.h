#pragma once

#include "physics/run/Gesture.h"

#include <QElapsedTimer>
#include <QObject>
#include <QPointF>

class QKeyEvent;
class QMouseEvent;
class QWidget;

namespace windfall::app {
class Experiment;
}

namespace windfall::ui {

class StageView;

/// Turns the pointer, or a cross that the keys move, into gestures on a stage's soft bodies.
class SoftHand : public QObject {
    Q_OBJECT

public:
    /// In the order of app::softToolNames().
    enum class Tool { Grab, Swish, Cut, Pin };

    SoftHand(app::Experiment& experiment, StageView& stage);

    [[nodiscard]] Tool tool() const { return m_tool; }
    void setTool(Tool tool);
    /// Whether there are soft bodies, and they may be handled now.
    [[nodiscard]] bool isOffered() const;
    /// Brings out the cross.
    void useKeys();

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Each returns whether it had a use for the event.
    bool takePointer(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);

    [[nodiscard]] bool isNearSoftBody(QPointF point) const;
    void press(QPointF point);
    void drag(QPointF point, double seconds);
    void release();
    void send(physics::Gesture::Kind kind, QPointF point, physics::Vec2 velocity = {});
    void showCross();

    app::Experiment& m_experiment;
    StageView& m_stage;
    QWidget* m_cross;
    Tool m_tool = Tool::Grab;
    bool m_isPressed = false;
    physics::Vec2 m_last; ///< where the stroke has got to
    QPointF m_keyPoint;
    QElapsedTimer m_clock; ///< since then
};

} // namespace windfall::ui
