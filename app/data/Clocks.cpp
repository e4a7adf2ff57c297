// Pairs each column of a table with its times.

#include "app/data/Table.h"
#include "app/data/table/Wording.h"

#include <cmath>
#include <numeric>
#include <set>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Clocks)
};

/// Where each run starts, if every step back in time returns to the start. Else the rows are just out of
/// order.
std::vector<std::size_t> runStarts(const std::vector<double>& times) {
    constexpr std::size_t shortestRun = 3;
    constexpr std::size_t mostRuns = 100;
    std::vector<std::size_t> starts{0};
    for (std::size_t i = 1; i < times.size(); ++i) {
        if (times[i] >= times[i - 1]) {
            continue;
        }
        const bool returns = times[i] <= std::lerp(times[starts.back()], times[i - 1], 0.25);
        if (!returns || i - starts.back() < shortestRun || times.size() - i < shortestRun ||
            starts.size() == mostRuns) {
            return {0};
        }
        starts.push_back(i);
    }
    return starts;
}

void sortByTime(Series& series) {
    std::vector<std::pair<double, double>> points;
    points.reserve(series.times.size());
    for (std::size_t i = 0; i < series.times.size(); ++i) {
        points.emplace_back(series.times[i], series.values[i]);
    }
    std::ranges::sort(points);
    for (std::size_t i = 0; i < points.size(); ++i) {
        std::tie(series.times[i], series.values[i]) = points[i];
    }
}

std::vector<Series> splitIntoRuns(const Series& whole, std::vector<std::size_t> starts) {
    starts.push_back(whole.times.size());
    std::vector<Series> runs;
    for (std::size_t run = 1; run < starts.size(); ++run) {
        const auto from = static_cast<std::ptrdiff_t>(starts[run - 1]);
        const auto to = static_cast<std::ptrdiff_t>(starts[run]);
        runs.push_back({(whole.run + u' ' + Words::tr("Run %1").arg(run)).trimmed(),
                        whole.name,
                        whole.kind,
                        whole.unit,
                        whole.timeUnit,
                        {whole.times.begin() + from, whole.times.begin() + to},
                        {whole.values.begin() + from, whole.values.begin() + to}});
    }
    return runs;
}

[[noreturn]] void refuseWithoutClock(const Table& table, const Column& column) {
    throw InputError(
        table.file, lineName(column.lines->front()),
        Words::tr("No column holds the time. Give one a heading such as “Time (s)”, or say which it is."));
}

} // namespace

std::optional<std::size_t> clockOf(const Table& table, std::size_t column) {
    const Column& own = table.columns.at(column);
    std::vector<std::size_t> beside;
    std::vector<std::size_t> clocks;
    std::vector<std::size_t> ofItsRun;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const Column& other = table.columns[i];
        if (other.lines != own.lines) {
            continue;
        }
        beside.push_back(i);
        if (other.kind == DataKind::Time) {
            clocks.push_back(i);
            if (other.run == own.run) {
                ofItsRun.push_back(i);
            }
        }
    }
    if (clocks.empty()) {
        return std::nullopt;
    }
    // Times stand before their values, unless the table starts with a value and ends with a time.
    const bool timesFollow = clocks.front() != beside.front() && clocks.back() == beside.back();
    const std::vector<std::size_t>& candidates = ofItsRun.empty() ? clocks : ofItsRun;
    const auto after = std::ranges::upper_bound(candidates, column);
    return after == candidates.begin() || (timesFollow && after != candidates.end()) ? *after : *(after - 1);
}

std::vector<Series> seriesOf(const Table& table, std::size_t column, QStringList* notes) {
    const Column& own = table.columns.at(column);
    const std::optional<std::size_t> index = clockOf(table, column);
    if (!index) {
        refuseWithoutClock(table, own);
    }
    const Column& clock = table.columns[*index];
    QStringList unwanted;
    QStringList& said = notes != nullptr ? *notes : unwanted;

    Series series{own.run, own.name, own.kind, own.unit, clock.unit, {}, {}};
    series.times.reserve(own.values.size());
    series.values.reserve(own.values.size());
    int firstStepBack = 0;
    for (std::size_t row = 0; row < own.values.size(); ++row) {
        const double time = clock.values[row];
        if (std::isnan(own.values[row])) {
            continue;
        }
        if (std::isnan(time)) {
            addNote(said, (*own.lines)[row], Words::tr("A value has no time, and is left out."));
            continue;
        }
        if (firstStepBack == 0 && !series.times.empty() && time < series.times.back()) {
            firstStepBack = (*own.lines)[row];
        }
        series.times.push_back(time);
        series.values.push_back(own.values[row]);
    }
    if (const std::vector<std::size_t> starts = runStarts(series.times); starts.size() > 1) {
        addNote(said, firstStepBack, Words::tr("The time starts again, so a new run begins."));
        return splitIntoRuns(series, starts);
    }
    if (firstStepBack > 0) {
        addNote(said, firstStepBack, Words::tr("The time goes back, so the rows are put in order."));
        sortByTime(series);
    }
    std::vector<Series> one;
    if (!series.times.empty()) {
        one.push_back(std::move(series));
    }
    return one;
}

std::vector<Series> seriesOf(const Table& table, QStringList* notes) {
    QStringList unwanted;
    QStringList& said = notes != nullptr ? *notes : unwanted;
    if (std::ranges::count(table.columns, DataKind::Time, &Column::kind) == 0) {
        refuseWithoutClock(table, table.columns.front());
    }
    std::vector<Series> all;
    std::set<std::size_t> usedClocks;
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        const Column& column = table.columns[i];
        const std::optional<std::size_t> clock = clockOf(table, i);
        if (!clock) {
            addNote(said, column.lines->front(),
                    Words::tr("The numbers from here on have no times, and are left out."));
        } else if (column.kind != DataKind::Time) {
            usedClocks.insert(*clock);
            std::ranges::move(seriesOf(table, i, &said), std::back_inserter(all));
        }
    }
    if (all.empty()) {
        throw InputError(table.file, lineName(table.columns.front().lines->front()),
                         Words::tr("The table has times, but no measurements beside them."));
    }
    for (std::size_t i = 0; i < table.columns.size(); ++i) {
        if (table.columns[i].kind == DataKind::Time && !usedClocks.contains(i)) {
            addNote(
                said, 0,
                Words::tr("The times in “%1” belong to no measurement.").arg(excerpt(table.columns[i].name)));
        }
    }
    return all;
}

} // namespace windfall::app
