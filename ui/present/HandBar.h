#pragma once

#include "ui/theme/Theme.h"

#include <QAbstractSlider>

namespace windfall::ui {

/// A count of hands, as a bar with its number and its share. A press on the bar sets it.
class HandBar : public QAbstractSlider {
    Q_OBJECT

public:
    explicit HandBar(Ink ink, QWidget* parent = nullptr);

    /// `longest` is the count of a bar that fills it, and `total` that of which it is a share.
    void setScale(int longest, int total);
    /// Such as "12 · 40%".
    [[nodiscard]] QString caption() const;
    [[nodiscard]] double xOf(int hands) const;

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override { mouseMoveEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;

private:
    Ink m_ink;
    int m_longest = 1;
    int m_total = 0;
};

} // namespace windfall::ui
