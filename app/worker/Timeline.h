#pragma once

#include "app/worker/Retake.h"

namespace windfall::app {

/// A run that can be rewound. The past is replayed, bit for bit, from a checkpoint and the log of commands.
/// Its memory is bounded however long it runs. Functions throw physics::Error.
class Timeline {
public:
    static constexpr std::size_t mostCheckpoints = 1000;
    static constexpr std::size_t mostCommands = 100'000;
    static constexpr std::size_t mostEvents = 500;

    explicit Timeline(const RunPlan& plan);

    /// The run at the instant that is shown.
    [[nodiscard]] const LiveRun& now() const { return m_past ? m_past->run : m_head; }
    /// The run at the latest instant that it has reached.
    [[nodiscard]] const LiveRun& head() const { return m_head; }
    [[nodiscard]] bool ended() const { return !m_past && (m_broken || m_head.ended()); }
    [[nodiscard]] bool untouched() const { return m_head.time() == 0 && m_log.empty(); }
    [[nodiscard]] const std::vector<RunEvent>& events() const { return m_events; }
    [[nodiscard]] std::size_t checkpointCount() const { return m_checkpoints.size(); }
    [[nodiscard]] std::size_t commandCount() const { return m_log.size(); }
    [[nodiscard]] std::size_t waitingSamples() const { return m_samples.size(); }
    /// The plan, with the sliders as they stand at the instant that is shown.
    [[nodiscard]] RunPlan planNow() const;

    /// Shows any instant. Beyond the head, the run goes on as far as its limit allows.
    void goTo(double time);
    /// In the past, this starts a new future.
    void apply(const Command& command);

    /// From now on, samples and readings are those that `plan` asks for.
    void record(const RunPlan& plan);

    /// Fills in all that is new since the last call.
    void report(Snapshot& snapshot);

private:
    struct Position {
        LiveRun run;
        std::size_t commandsDone = 0;
    };

    void replayTo(double time);
    void advanceHead(double time);
    void collect();
    void branch();
    void applyToHead(const Command& command);
    void addCheckpoint();
    void forgetOldCommands();
    void note(const RunEvent& event);

    RunPlan m_plan;
    LiveRun m_head;
    std::optional<Position> m_past;
    std::vector<Position> m_checkpoints;
    double m_checkpointInterval; ///< s
    std::vector<LoggedCommand> m_log;
    std::shared_ptr<const LiveRun> m_start; ///< the first checkpoint
    std::shared_ptr<const Script> m_script; ///< null when it is out of date
    std::vector<RunEvent> m_events;
    std::vector<Sample> m_samples;
    std::optional<double> m_cutAt;
    bool m_broken = false; ///< the simulation could not go on
};

} // namespace windfall::app
