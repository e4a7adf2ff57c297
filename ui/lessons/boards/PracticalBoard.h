#pragma once

#include "app/lessons/judges/Trials.h"
#include "ui/lessons/boards/Board.h"

class QBoxLayout;
class QPushButton;
class QTableWidget;

namespace windfall::ui {

class TrialPlot;

/// A table that gains a row with each run, its plot, and the line through it.
class PracticalBoard : public Board {
    Q_OBJECT

public:
    PracticalBoard(app::TrialPlan plan, app::Values values, app::Experiment& experiment);

    /// The typed answer goes on the end of it.
    [[nodiscard]] QString response() const override;
    void setResponse(const QString& response) override;
    void settle() override;
    [[nodiscard]] QString nextAction() const override;
    void act() override;

protected:
    void finishRun(const app::Verdict& verdict) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void makeTable();
    void removeTrial();
    void refresh();
    [[nodiscard]] QString status() const;

    app::TrialPlan m_plan;
    app::Values m_values;
    app::Notebook m_notebook;
    bool m_settled = false;
    QTableWidget* m_table;
    TrialPlot* m_plot;
    QLabel* m_status;
    QWidget* m_tools;
    QPushButton* m_noise;
    QPushButton* m_remove;
    QBoxLayout* m_parts;
};

} // namespace windfall::ui
