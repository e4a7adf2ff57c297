#pragma once

#include <QLabel>
#include <QTimer>

namespace windfall::ui {

class Lab;

/// The description of the stage, or of the graph that has the focus, written under a lab for all to read.
/// F3 and the screen's menu More show and hide it.
class Caption : public QLabel {
    Q_OBJECT

public:
    explicit Caption(Lab& lab);

protected:
    void showEvent(QShowEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void refresh();

    Lab& m_lab;
    QTimer m_timer;
};

} // namespace windfall::ui
