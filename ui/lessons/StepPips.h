#pragma once

#include <QWidget>

namespace windfall::ui {

/// A pip for each step of a lesson. A click goes to that step; Page Up and Page Down do the same by keys.
class StepPips : public QWidget {
    Q_OBJECT

public:
    explicit StepPips(QWidget* parent = nullptr);
    void setSteps(const std::vector<bool>& done, int current);

signals:
    void chosen(int step);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    std::vector<bool> m_done;
    int m_current = 0;
};

} // namespace windfall::ui
