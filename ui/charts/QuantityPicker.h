#pragma once

#include "app/worker/Experiment.h"

#include <QDialog>

class QComboBox;
class QGridLayout;

namespace windfall::ui {

/// Asks which quantity of which body, link or contact to plot, and against what.
class QuantityPicker : public QDialog {
    Q_OBJECT

public:
    /// It closes itself when the experiment gives way to another.
    QuantityPicker(const app::Experiment& experiment, QWidget* parent);

    [[nodiscard]] app::GraphSpec graph() const;

private:
    struct Choice {
        QComboBox* subject = nullptr;
        QComboBox* quantity = nullptr;
        std::vector<app::ReadoutSpec> quantities{};
    };

    void addRow(QGridLayout* grid, Choice& choice, const QString& name, const QString& words);
    void listQuantities(Choice& choice) const;
    /// Nothing stands for the time.
    [[nodiscard]] std::optional<app::ReadoutSpec> chosen(const Choice& choice) const;

    const app::Experiment& m_experiment;
    Choice m_up;
    Choice m_across;
};

} // namespace windfall::ui
