#pragma once

#include "app/worker/Experiment.h"

#include <QWidget>

namespace windfall::ui {

/// Live bars for a few quantities of one unit, on one scale.
class Bars : public QWidget {
    Q_OBJECT

public:
    static Bars* ofEnergy(const app::Experiment& experiment);
    static Bars* ofMomentum(const app::Experiment& experiment);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Bars(const app::Experiment& experiment, app::GraphSpec spec);
    [[nodiscard]] physics::Range range() const;

    const app::Experiment& m_experiment;
    app::GraphSpec m_spec;
};

} // namespace windfall::ui
