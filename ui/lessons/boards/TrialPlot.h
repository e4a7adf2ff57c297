#pragma once

#include "app/lessons/judges/Trials.h"
#include "ui/charts/Graph.h"

#include <QWidget>

namespace windfall::ui {

/// A practical's trials as crosses, and the line that was fitted to them.
class TrialPlot : public QWidget {
    Q_OBJECT

public:
    TrialPlot(const app::TrialPlan& plan, const app::Experiment& experiment);

    void showTrials(const std::vector<app::Trial>& trials, std::optional<app::FittedLine> line);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    Graph m_graph;
    std::size_t m_across;
    std::size_t m_up;
    QString m_acrossTitle;
    QPolygonF m_points;
    std::optional<app::FittedLine> m_line;
};

} // namespace windfall::ui
