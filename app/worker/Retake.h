#pragma once

#include "app/worker/LiveRun.h"
#include "app/worker/SampleHistory.h"

namespace windfall::app {

/// All that it takes to play a run again.
struct Script {
    std::shared_ptr<const LiveRun> start; ///< only the worker's thread may read it
    std::vector<LoggedCommand> log;
};

/// Plays a run again, to sample quantities that were not recorded the first time.
class Retake {
public:
    Retake(std::shared_ptr<const Script> script, RunPlan plan, double end);

    /// Works for about this long, and returns whether it has finished.
    bool advance(int milliseconds);
    [[nodiscard]] const std::vector<Sample>& samples() const { return m_history.samples(); }

private:
    /// To the next sample or command. Returns whether it has finished.
    bool step();

    std::shared_ptr<const Script> m_script;
    RunPlan m_plan;
    double m_end;
    std::optional<LiveRun> m_run;
    std::size_t m_commandsDone = 0;
    SampleHistory m_history;
};

} // namespace windfall::app
