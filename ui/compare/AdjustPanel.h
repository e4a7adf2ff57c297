#pragma once

#include "ui/compare/BenchPanel.h"

class QCheckBox;
class QComboBox;
class QPushButton;

namespace windfall::ui {

/// Ties a measurement to a quantity, and trims, shifts and flips it.
class AdjustPanel : public BenchPanel {
    Q_OBJECT

public:
    explicit AdjustPanel(Bench& bench);

    void follow(bool isCurrent) override;
    [[nodiscard]] DataChart chart() const override;
    void takeRange(Range range) override;

private:
    using Change = std::function<void(app::Measurement&)>;

    void addDials();
    void addButtons();
    void change(const QString& name, const Change& alter, const QString& gesture = {});
    void listTies();
    void derive();
    /// The chosen measurement, untrimmed.
    [[nodiscard]] app::Measurement whole() const;

    QComboBox* m_ties;
    std::optional<QString> m_listedUnit;
    QLabel* m_untied = nullptr;
    QuantitySlider* m_from = nullptr;
    QuantitySlider* m_to = nullptr;
    QuantitySlider* m_timeShift = nullptr;
    QuantitySlider* m_zeroShift = nullptr;
    QCheckBox* m_flip = nullptr;
    QPushButton* m_lineUp = nullptr;
    QPushButton* m_derive = nullptr;
    QPushButton* m_discard = nullptr;
};

} // namespace windfall::ui
