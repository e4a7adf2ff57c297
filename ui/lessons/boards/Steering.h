#pragma once

#include "app/lessons/Sheet.h"
#include "app/worker/Experiment.h"

class QKeyEvent;
class QMouseEvent;

namespace windfall::ui {

class StageView;

/// Lets the pupil lead a body across the stage while the run plays, by setting the parameter that it follows.
/// The pointer gives a place; the arrow keys give a pace.
class Steering : public QObject {
    Q_OBJECT

public:
    Steering(const app::MatchSheet& sheet, app::Experiment& experiment, StageView& stage, QObject* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    bool takePointer(const QMouseEvent& event);
    bool takeKey(const QKeyEvent& event);
    void follow();

    app::Experiment& m_experiment;
    StageView& m_stage;
    std::string m_parameter;
    double m_start;                  ///< m
    double m_lastTime;               ///< s; a later change would find the run over, and start another
    double m_paceStep;               ///< m/s
    std::optional<double> m_pointer; ///< m, while the button is down
    double m_pace = 0;
    double m_sent; ///< the parameter's value
    physics::Range m_range;
    double m_time = 0;
    int m_run = 0;
};

} // namespace windfall::ui
