#pragma once

#include "app/worker/Retake.h"

namespace windfall::app {

/// The time of a row in seconds: 0.21, where 7 × 0.03 is 0.21000000000000002.
double timeOfRow(std::size_t row, double interval);
/// The number of rows from 0 to `end`. It is a double, since it may be vast.
double rowsUpTo(double end, double interval);

/// Plays a run again, and reads some formulas at each multiple of an interval. At the instant of an impact or
/// a command it reads the state after it. Only the worker's thread may advance it.
class Tabulator {
public:
    struct Rows {
        std::size_t first = 0;        ///< they replace any rows from this one on
        std::vector<double> values{}; ///< row by row; NaN for a time that can no longer be reached
        bool finished = false;
        QString problem{};
    };

    Tabulator(QStringList formulas, double interval, std::size_t firstRow);

    /// Works for about this long, towards `count` rows in all, and never passes the time `reached`.
    /// The script may have gained commands since the last call, but must be of the same run and future.
    Rows advance(const Script& script, double reached, std::size_t count, int milliseconds);

private:
    /// To the next sample, command or row.
    void step(LiveRun& run, const Script& script, double reached, std::vector<double>& values);
    [[nodiscard]] bool hasCommandBy(const Script& script, double time) const;

    QStringList m_formulas;
    double m_interval;
    std::size_t m_nextRow;
    std::optional<LiveRun> m_run;
    std::shared_ptr<const std::vector<Probe>> m_probes;
    std::size_t m_commandsDone = 0;
    std::optional<double> m_lastRead; ///< the time of the row before the next, if it was read here
};

} // namespace windfall::app
