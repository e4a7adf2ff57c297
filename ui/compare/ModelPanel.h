#pragma once

#include "app/compare/Job.h"
#include "app/compare/ModelFindings.h"
#include "app/lessons/Setup.h"
#include "ui/compare/BenchPanel.h"

#include <QSet>

class QProgressBar;
class QPushButton;

namespace windfall::ui {

/// Fits the simulation itself: finds the values of the ticked sliders, and sets them.
class ModelPanel : public BenchPanel {
    Q_OBJECT

public:
    explicit ModelPanel(Bench& bench);

    /// Ticks these sliders, and shows a word of advice.
    void suggest(const QStringList& sliders, const QString& advice);
    void follow(bool isCurrent) override;
    [[nodiscard]] DataChart chart() const override;

private:
    void listSliders();
    void showState();
    /// The chosen measurement, and the others of its recording and kind, such as y with x.
    [[nodiscard]] app::Measurements targets() const;
    [[nodiscard]] std::vector<app::FreeSlider> ticked() const;
    void start();
    void stop();
    void showProgress(const app::FitProgress& progress);
    void apply(const app::ModelFindings& found);

    QLabel* m_advice = nullptr;
    QWidget* m_rows;
    std::vector<QuantitySlider*> m_sliders;
    bool m_isListed = false;
    QSet<QString> m_ticked;
    QLabel* m_state = nullptr;
    QProgressBar* m_progress;
    QPushButton* m_start;
    QPushButton* m_cancel;
    QPushButton* m_back;
    bool m_isFitting = false;
    /// What the fit under way, or else the findings, hold for.
    std::pair<app::Measurements, app::Settings> m_basis;
    app::Settings m_before; ///< of the sliders that the last fit moved
    QPolygonF m_curveBefore;
    app::Job m_job;
};

} // namespace windfall::ui
