#pragma once

#include "app/worker/Apparatus.h"
#include "app/worker/Measures.h"
#include "app/worker/Player.h"

namespace windfall::app {

class Comparison;
class Retake;

/// A finished run, kept to compare with.
struct KeptRun {
    int number = 0;
    std::vector<Sample> samples;
    Readings readings;
    std::shared_ptr<const Script> script;
    double reached = 0;
};

/// All that the window knows about the run that it shows. Stage, graphs and controls are views of it.
class Experiment : public QObject {
    Q_OBJECT

public:
    static constexpr std::size_t mostKeptRuns = 5;

    explicit Experiment(QObject* parent = nullptr);

    /// What was open stays on show until opened() tells that the new one is ready.
    void open(Apparatus apparatus);
    void close();
    /// False until the first snapshot, and nothing below holds until then.
    [[nodiscard]] bool isOpen() const { return m_open; }

    [[nodiscard]] Player& player() { return m_player; }
    [[nodiscard]] const Apparatus& apparatus() const { return m_apparatus; }
    [[nodiscard]] const StageSpec& stage() const { return m_apparatus.stage; }
    [[nodiscard]] const RunPlan& plan() const { return m_plan; }
    [[nodiscard]] const Overview& overview() const { return m_overview; }
    [[nodiscard]] const Snapshot& snapshot() const { return m_snapshot; }
    [[nodiscard]] double time() const { return m_snapshot.frame.time; }
    [[nodiscard]] const SampleHistory& history() const { return m_history; }
    /// The measurements that are laid over the run. They stay when another scene opens.
    [[nodiscard]] Comparison& comparison() const { return *m_comparison; }
    /// The preview of what follows the history; often empty.
    [[nodiscard]] Samples future() const;
    /// Whether the snapshot reflects every command so far.
    [[nodiscard]] bool isUpToDate() const { return m_player.isUpToDate(m_snapshot); }

    /// The value now of a formula of the stage, of a graph or of a control; NaN for any other.
    [[nodiscard]] double reading(const QString& formula) const;
    /// An empty condition always holds.
    [[nodiscard]] bool holds(const QString& condition) const;
    /// The same as reading(), but heights and potential energies count from zeroHeight().
    [[nodiscard]] double measured(const QString& formula) const;
    /// Reads a formula from samples, as measured() would. One that is not sampled gives the time.
    [[nodiscard]] Channel channel(const QString& formula) const;
    /// Where a formula is in each sample, if it is sampled.
    [[nodiscard]] std::optional<std::size_t> column(const QString& formula) const;
    /// Samples and reads these quantities too. Their past, in the kept runs as well, follows in a moment.
    void record(const QStringList& formulas);
    /// Reads these quantities too, from the next snapshot on, without sampling them.
    void read(const QStringList& formulas);
    /// Whether the samples have the values of all that is being recorded.
    [[nodiscard]] bool isComplete(Samples samples) const;
    [[nodiscard]] double zeroHeight() const { return m_zeroHeight; }
    void setZeroHeight(double height);
    /// A round time that covers the run so far: the end of the timeline.
    [[nodiscard]] double span() const;
    /// The length of the time axis at the start.
    [[nodiscard]] double firstSpan() const { return m_plan.lookAhead; }

    /// The end of the timeline also reaches a limit that lies a hair beyond it.
    void seek(double time);
    /// Alters the run. From the first time on, a paused run shows its future.
    void apply(const Command& command);

    [[nodiscard]] const std::vector<KeptRun>& keptRuns() const { return m_kept; }
    /// Beyond mostKeptRuns, the oldest makes way.
    void keepRun();
    void forgetRun(int number);

signals:
    void opened();
    void changed();
    /// It has begun to play.
    void started();
    void keptRunsChanged();

private:
    void takeNext();
    void receive(const Snapshot& snapshot);
    void retakeWhatIsMissing();
    void continueRetake(const std::function<void(const Retake&)>& use);

    Player m_player;
    std::optional<Apparatus> m_next;
    Overview m_nextOverview;
    Apparatus m_apparatus;
    RunPlan m_plan;
    Overview m_overview;
    Snapshot m_snapshot;
    SampleHistory m_history;
    std::vector<KeptRun> m_kept;
    std::shared_ptr<Retake> m_retake;
    Comparison* m_comparison = nullptr;
    double m_zeroHeight = 0;
    bool m_open = false;
};

} // namespace windfall::app
