#pragma once

#include "app/compare/CurveFindings.h"
#include "app/compare/Job.h"
#include "app/lessons/Setup.h"
#include "ui/compare/BenchPanel.h"

class QButtonGroup;

namespace windfall::ui {

/// Fits a line, a parabola or a damped sine to a range of a measurement.
class CurvePanel : public BenchPanel {
    Q_OBJECT

public:
    explicit CurvePanel(Bench& bench);

    void follow(bool isCurrent) override;
    [[nodiscard]] DataChart chart() const override;
    void takeRange(Range range) override;

private:
    /// The chosen measurement, trimmed to the range.
    [[nodiscard]] app::Measurement inRange() const;
    [[nodiscard]] app::FitShape shape() const;
    void fit();

    QButtonGroup* m_shapes;
    QLabel* m_equation = nullptr;
    QLabel* m_about = nullptr;
    QuantitySlider* m_from = nullptr;
    QuantitySlider* m_to = nullptr;
    std::shared_ptr<const app::Series> m_series; ///< that the range and the shape were chosen for
    Range m_range{-HUGE_VAL, HUGE_VAL};          ///< on its own clock
    std::tuple<app::Measurement, app::FitShape, app::Settings> m_asked;
    QPolygonF m_curve;
    app::Job m_job;
};

} // namespace windfall::ui
