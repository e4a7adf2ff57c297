#pragma once

#include "app/data/Series.h"
#include "app/lessons/judges/Trials.h"
#include "ui/lessons/boards/Board.h"

class QBoxLayout;
class QPushButton;
class QTableWidget;

namespace windfall::ui {

class ImportView;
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
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void makeTable();
    /// Opens the preview of a file in a window of its own.
    ImportView& askForOwnData();
    /// Throws InputError.
    void takeOwnData(const std::vector<app::Series>& measured);
    void leaveOwnData();
    void removeTrial();
    void refresh();
    [[nodiscard]] QString status() const;

    app::TrialPlan m_plan;
    app::Values m_values;
    app::Notebook m_notebook;
    app::Notebook m_simulated; ///< set aside while the pupil's own data is in the table
    QString m_ownStatus;
    bool m_settled = false;
    QTableWidget* m_table;
    TrialPlot* m_plot;
    QLabel* m_status;
    QWidget* m_tools;
    QPushButton* m_noise;
    QPushButton* m_remove;
    QPushButton* m_own;
    QBoxLayout* m_parts;
};

} // namespace windfall::ui
