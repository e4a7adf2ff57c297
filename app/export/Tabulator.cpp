#include "app/export/Tabulator.h"

#include "app/files/InputError.h"

#include <QDeadlineTimer>

#include <algorithm>
#include <cmath>

namespace windfall::app {

double timeOfRow(std::size_t row, double interval) {
    constexpr int sureDigits = 15;
    return QByteArray::number(static_cast<double>(row) * interval, 'g', sureDigits).toDouble();
}

double rowsUpTo(double end, double interval) {
    constexpr double sameInstant = 1e-9; // relative, as in `windfall run`
    return std::floor(end * (1 + sameInstant) / interval) + 1;
}

Tabulator::Tabulator(QStringList formulas, double interval, std::size_t firstRow)
    : m_formulas(std::move(formulas)), m_interval(interval), m_nextRow(firstRow) {}

bool Tabulator::hasCommandBy(const Script& script, double time) const {
    return m_commandsDone < script.log.size() && script.log[m_commandsDone].time <= time;
}

Tabulator::Rows Tabulator::advance(const Script& script, double reached, std::size_t count,
                                   int milliseconds) {
    const QDeadlineTimer deadline(milliseconds);
    // A slider was moved at the very instant of the last row.
    if (m_lastRead && hasCommandBy(script, *m_lastRead)) {
        m_lastRead.reset();
        --m_nextRow;
    }
    Rows rows{m_nextRow};
    try {
        if (!m_run) {
            m_probes = probesFor(script.start->simulation(), m_formulas);
            m_run = *script.start;
        }
        for (bool first = true; m_nextRow < count && (first || !deadline.hasExpired()); first = false) {
            step(*m_run, script, reached, rows.values);
        }
        rows.finished = m_nextRow >= count;
    } catch (const physics::Error& error) {
        rows.finished = true;
        rows.problem = InputError({}, error).message();
    }
    return rows;
}

void Tabulator::step(LiveRun& run, const Script& script, double reached, std::vector<double>& values) {
    const double due = std::min(timeOfRow(m_nextRow, m_interval), reached);
    const bool hasCommand = hasCommandBy(script, due);
    const double stop = hasCommand ? script.log[m_commandsDone].time : due;
    if (run.time() < stop) {
        run.skipTo(std::min(stop, run.nextSampleTime()));
    } else if (hasCommand) {
        run.apply(script.log[m_commandsDone++].command);
        run.takeSamples();
    } else {
        const bool isForgotten = due < script.start->time();
        std::vector<double> row(m_probes->size(), std::nan(""));
        if (!isForgotten) {
            std::ranges::transform(*m_probes, row.begin(),
                                   [&](const Probe& probe) { return probe.read(run.simulation()); });
        }
        values.insert(values.end(), row.begin(), row.end());
        m_lastRead = due;
        ++m_nextRow;
    }
}

} // namespace windfall::app
