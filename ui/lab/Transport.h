#pragma once

#include "app/worker/Experiment.h"

#include <QFrame>

class QLabel;
class QPushButton;

namespace windfall::ui {

class IconButton;
class Track;

/// Play, pause, the steps, the speed and the timeline.
class Transport : public QFrame {
    Q_OBJECT

public:
    explicit Transport(app::Experiment& experiment, QWidget* parent = nullptr);

    void setSpeed(double speed);
    void togglePlaying();
    /// A reason takes the place of the timeline, and switches everything off.
    void setLock(const QString& reason);
    /// Leaves out the jumps between events, which keep their keys.
    void setCompact(bool compact);

private:
    void refresh();

    app::Experiment& m_experiment;
    IconButton* m_play;
    QPushButton* m_speed;
    Track* m_timeline;
    QLabel* m_reason;
    QLabel* m_clock;
    QPushButton* m_keep;
};

} // namespace windfall::ui
