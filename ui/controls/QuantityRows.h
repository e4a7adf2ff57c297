#pragma once

#include "ui/controls/QuantityControl.h"

class QButtonGroup;
class QLineEdit;

namespace windfall::ui {

/// A slider, and a field that takes any value that the scene allows.
class QuantitySlider : public QuantityControl {
    Q_OBJECT

public:
    explicit QuantitySlider(QWidget* parent = nullptr);
    void showValue(double value) override;

protected:
    void build() override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void takeTyped();
    void edit(double value);

    Track* m_track;
    QLineEdit* m_field;
    bool m_justTyped = false;
};

/// A button for each of a few values.
class QuantityChoice : public QuantityControl {
    Q_OBJECT

public:
    explicit QuantityChoice(QWidget* parent = nullptr);
    void showValue(double value) override;

protected:
    void build() override;

private:
    QButtonGroup* m_buttons;
    std::vector<Track::Mark> m_choices;
};

/// A live number.
class QuantityReadout : public QuantityControl {
    Q_OBJECT

public:
    explicit QuantityReadout(QWidget* parent = nullptr);
    [[nodiscard]] bool isSetting() const override { return false; }
    void showValue(double value) override;

protected:
    void build() override;

private:
    QLabel* m_figure;
};

} // namespace windfall::ui
