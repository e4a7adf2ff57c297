#pragma once

#include <QWidget>

#include <array>

class QButtonGroup;
class QComboBox;
class QLabel;
class QScrollArea;
class QVBoxLayout;

namespace windfall::ui {

class Bench;
class BenchPanel;
class DataPlot;
class ModelPanel;
class ResultTiles;

/// The page on which a measurement is adjusted and fitted: a panel of controls beside a large graph.
class Workbench : public QWidget {
    Q_OBJECT

public:
    enum class Task { Adjust, FitCurve, FitModel };

    explicit Workbench(Bench& bench);

    void showTask(Task task);
    [[nodiscard]] ModelPanel& modelPanel() const;
    /// An empty message takes it away.
    void showNotice(const QString& message);

signals:
    void closed();
    void importWanted();
    void saveWanted();

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    QLayout* makeTopRow();
    QWidget* makeSide();
    QLayout* makeGraphs();
    void follow();
    void listSeries();
    void showChart();
    void showFindings();
    [[nodiscard]] BenchPanel& panel() const;

    Bench& m_bench;
    QComboBox* m_series;
    QLabel* m_notice;
    QLabel* m_empty;
    QWidget* m_work;
    QWidget* m_side = nullptr;
    QButtonGroup* m_tasks;
    std::array<BenchPanel*, 3> m_panels;
    QVBoxLayout* m_remarks;
    ResultTiles* m_results;
    DataPlot* m_plot;
    DataPlot* m_residuals;
};

} // namespace windfall::ui
