#pragma once

#include "app/worker/Experiment.h"

#include "ui/stage/StageOptions.h"

#include <QWidget>

class QBoxLayout;
class QFrame;
class QKeyEvent;
class QLabel;
class QVBoxLayout;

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

    /// What a presenter has chosen to show. The stage stays while there is nothing else.
    struct Parts {
        bool stage = true;
        bool graphs = true;
        bool sliders = true;
        QString enlarged{}; ///< the key of one card of the graphs, which then stands alone
    };

    explicit Lab(QWidget* parent = nullptr);
    ~Lab() override;

    [[nodiscard]] app::Experiment& experiment() { return m_experiment; }
    [[nodiscard]] StageView& stage() { return *m_stage; }
    [[nodiscard]] GraphColumn& graphs() { return *m_graphs; }
    [[nodiscard]] ControlsPanel& controls() { return *m_controls; }

    /// Everything starts afresh, as soon as the experiment has opened. Of `display`, playback and controls
    /// are left to the caller.
    void open(app::Apparatus apparatus, const app::Display& display, std::unique_ptr<QWidget> controls);
    /// Opens an edited scene with these cards. The stage's options, the graphs' tools and the speed stay.
    void reopen(app::Apparatus apparatus, const QStringList& cards, std::unique_ptr<QWidget> controls);
    /// Takes over a widget on which the pupil works, and deletes the one before. It may be null.
    void setBoard(QWidget* board, BoardPlace place);
    /// While there is a reason, it is shown, and nothing can be played, moved or revealed.
    void setLock(const QString& reason);
    /// The stage's and the graphs' own buttons, which could give a coming prediction away.
    void withholdInstruments(bool withheld);
    [[nodiscard]] bool isLocked() const { return !m_lockReason.isEmpty(); }
    /// Whether it is locked, or withholds its instruments.
    [[nodiscard]] bool keepsSecrets() const { return isLocked() || m_withholdsInstruments; }
    void showProblem(const QString& message);

    /// Makes do with little room and fewer buttons, to be magnified for a class.
    void setCompact(bool compact);
    [[nodiscard]] const Parts& parts() const { return m_parts; }
    void showParts(const Parts& parts);

    /// The keys of the transport. Returns false for any other.
    bool handleKey(const QKeyEvent& event);

    /// Takes the measurements of a lab of the same scene, which is about to go.
    void takeOver(Lab& old);
    /// Takes over a row that stands above the transport.
    void setStrip(QWidget* strip);

signals:
    /// keepsSecrets() may have changed.
    void lockChanged();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void onOpened();
    void showStopwatch();
    void arrange();
    void placeControls(bool underStage);
    void sizeGraphs();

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
    QVBoxLayout* m_middle;
    QVBoxLayout* m_whole;
    Parts m_parts;
    bool m_compact = false;
    QWidget* m_board = nullptr;
    BoardPlace m_boardPlace = BoardPlace::Under;
    bool m_reopening = false;
    bool m_hasGraphs = false;
    bool m_withholdsInstruments = false;
};

} // namespace windfall::ui
