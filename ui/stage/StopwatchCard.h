#pragma once

#include "app/worker/Experiment.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace windfall::ui {

/// A stopwatch that lies on the stage.
class StopwatchCard : public QFrame {
    Q_OBJECT

public:
    StopwatchCard(const app::Experiment& experiment, QWidget* parent);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void refresh();

    const app::Experiment& m_experiment;
    app::Stopwatch m_stopwatch;
    int m_run = 0;
    QLabel* m_reading;
    QPushButton* m_press;
};

} // namespace windfall::ui
