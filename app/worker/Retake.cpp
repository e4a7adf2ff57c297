#include "app/worker/Retake.h"

#include "physics/model/Error.h"

#include <QDeadlineTimer>

namespace windfall::app {

Retake::Retake(std::shared_ptr<const Script> script, RunPlan plan, double end)
    : m_script(std::move(script)), m_plan(std::move(plan)), m_end(end) {}

bool Retake::advance(int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    if (!m_run) {
        m_run = *m_script->start;
        m_run->record(m_plan);
        m_run->sampleNow();
    }
    bool finished = false;
    try {
        do {
            finished = step();
        } while (!finished && !deadline.hasExpired());
    } catch (const physics::Error&) {
        finished = true; // The run itself stopped here, and said why.
    }
    m_history.append(m_run->takeSamples());
    m_run->takeEvents();
    return finished;
}

bool Retake::step() {
    const std::vector<LoggedCommand>& log = m_script->log;
    const bool hasCommand = m_commandsDone < log.size() && log[m_commandsDone].time <= m_end;
    const double stop = hasCommand ? log[m_commandsDone].time : m_end;
    if (m_run->time() < stop && !m_run->ended()) {
        m_run->advanceTo(std::min(stop, m_run->nextSampleTime()));
    } else if (hasCommand) {
        m_run->apply(log[m_commandsDone++].command);
    } else {
        m_run->sampleNow();
        return true;
    }
    return false;
}

} // namespace windfall::app
