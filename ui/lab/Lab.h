#pragma once

#include "app/worker/Experiment.h"

#include "ui/stage/StageOptions.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QKeyEvent;
class QLabel;

namespace windfall::ui {

class ControlsPanel;
class GraphColumn;
class StageBar;
class StageView;
class StopwatchCard;
class Transport;

StageOptions stageOptionsOf(const app::Display& display);

/// The stage, the graphs, the controls and the transport of one experiment. Lessons and scenes share it.
class Lab : public QWidget {
    Q_OBJECT

public:
    /// Where a board stands, with respect to the stage.
    enum class BoardPlace { Under, Beside, Instead };

    explicit Lab(QWidget* parent = nullptr);
    ~Lab() override;

    [[nodiscard]] app::Experiment& experiment() { return m_experiment; }
    [[nodiscard]] StageView& stage() { return *m_stage; }

    /// Everything starts afresh, as soon as the experiment has opened. Of `display`, playback and controls
    /// are left to the caller.
    void open(app::Apparatus apparatus, const app::Display& display, std::unique_ptr<QWidget> controls);
    /// Takes over a widget on which the pupil works, and deletes the one before. It may be null.
    void setBoard(QWidget* board, BoardPlace place);
    /// While there is a reason, it is shown, and nothing can be played, moved or revealed.
    void setLock(const QString& reason);
    /// The stage's and the graphs' own buttons, which could give a coming prediction away.
    void withholdInstruments(bool withheld);
    void showProblem(const QString& message);

    /// The keys of the transport. Returns false for any other.
    bool handleKey(const QKeyEvent& event);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void onOpened();
    void showStopwatch();
    void arrange();

    app::Experiment m_experiment;
    app::Display m_display;
    QString m_lockReason;
    StageView* m_stage;
    StageBar* m_bar;
    StopwatchCard* m_stopwatch;
    QLabel* m_problem;
    QFrame* m_controlsCard;
    ControlsPanel* m_controls;
    GraphColumn* m_graphs;
    Transport* m_transport;
    QBoxLayout* m_stageAndBoard;
    QWidget* m_board = nullptr;
    BoardPlace m_boardPlace = BoardPlace::Under;
    bool m_hasGraphs = false;
    bool m_withholdsInstruments = false;
};

} // namespace windfall::ui
