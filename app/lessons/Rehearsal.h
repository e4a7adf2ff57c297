#pragma once

#include "app/lessons/ControlsForm.h"
#include "app/lessons/PreparedStep.h"
#include "physics/run/Simulation.h"

#include <QCoreApplication>

namespace windfall::app {

/// One step with one pupil's numbers, played through without a window.
class Rehearsal {
    Q_DECLARE_TR_FUNCTIONS(Rehearsal)

public:
    /// `controls` are those that the step shows, each with its range filled in.
    Rehearsal(PreparedStep step, std::vector<Control> controls)
        : m_step(std::move(step)), m_controls(std::move(controls)) {}

    [[nodiscard]] const PreparedStep& step() const { return m_step; }
    /// Moves the controls, then runs until the step's run stops. Throws physics::Error.
    [[nodiscard]] physics::Simulation play(const Settings& settings = {}) const;
    [[nodiscard]] const std::vector<Control>& controls() const { return m_controls; }
    /// Each control at each of its ends and marks, with the others left alone.
    [[nodiscard]] std::vector<Settings> extremes() const;

    void expect(bool holds, const QString& fault);
    /// Expects a condition on the step's values to be true, or false.
    void expectClaim(const QString& condition, bool truth);
    /// Expects that a pupil can set each value by dragging or clicking a control that the step shows.
    void expectSettable(const Settings& settings);
    [[nodiscard]] const QStringList& faults() const { return m_faults; }

private:
    PreparedStep m_step;
    std::vector<Control> m_controls;
    QStringList m_faults;
};

} // namespace windfall::app
