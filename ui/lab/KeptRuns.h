#pragma once

#include "ui/controls/ControlsPanel.h"

namespace windfall::ui {

/// A button for each kept run, named by the settings in which it differs. A click forgets the run.
class KeptRuns : public QWidget {
    Q_OBJECT

public:
    KeptRuns(app::Experiment& experiment, const ControlsPanel& controls, QWidget* parent = nullptr);

    [[nodiscard]] const QStringList& names() const { return m_names; }

private:
    [[nodiscard]] QString nameOf(const app::KeptRun& run) const;
    void refresh();

    app::Experiment& m_experiment;
    const ControlsPanel& m_controls;
    QStringList m_names;
};

} // namespace windfall::ui
