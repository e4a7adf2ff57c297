#include "app/export/RunTable.h"

#include "app/worker/Experiment.h"

#include <QPointer>

#include <algorithm>
#include <utility>

namespace windfall::app {
namespace {

/// In slices, so that the worker goes on playing.
constexpr int workMillisecondsPerSlice = 12;
/// Nobody can read a table that changes in every frame.
constexpr int millisecondsBetweenUpdates = 100;

} // namespace

RunTable::RunTable(Experiment& experiment, QObject* parent) : QObject(parent), m_experiment(experiment) {
    m_pace.setSingleShot(true);
    m_pace.setInterval(millisecondsBetweenUpdates);
    connect(&m_pace, &QTimer::timeout, this, &RunTable::catchUp);
    connect(&experiment, &Experiment::opened, this, [this] { setQuantities({}); });
    connect(&experiment.player(), &Player::advanced, this, &RunTable::notice);
    connect(&experiment, &Experiment::changed, this, [this] {
        if (std::exchange(m_zeroHeight, m_experiment.zeroHeight()) != m_experiment.zeroHeight()) {
            emit changed();
        }
    });
}

void RunTable::setQuantities(TableColumns quantities) {
    m_quantities = std::move(quantities);
    RunPlan plan;
    plan.curves = {QStringLiteral("t")};
    m_sources.clear();
    for (const ReadoutSpec& quantity : m_quantities) {
        addCurve(plan, m_experiment.stage(), quantity.value, quantity.colour);
        const auto placeOf = [&](const QString& formula) {
            return static_cast<std::size_t>(plan.curves.indexOf(formula));
        };
        Source source{placeOf(quantity.value)};
        if (const auto factor = plan.perMetre.find(quantity.value); factor != plan.perMetre.end()) {
            source.perMetre = placeOf(factor->second);
        }
        m_sources.push_back(source);
    }
    m_formulas = plan.curves;
    m_run = m_experiment.snapshot().run;
    keepRows(0);
    emit reshaped();
    catchUp();
}

void RunTable::setInterval(double interval) {
    if (std::exchange(m_interval, interval) != interval) {
        keepRows(0);
        emit reshaped();
        catchUp();
    }
}

void RunTable::setEnd(double time) {
    m_end = time;
    keepRows(static_cast<std::size_t>(std::min(rowsWanted(), static_cast<double>(m_rowCount))));
    emit changed();
    catchUp();
}

void RunTable::setResting(bool resting) {
    m_resting = resting;
    catchUp();
}

ReadoutSpec RunTable::column(std::size_t column) const {
    return column == 0 ? ReadoutSpec{"t", tr("Time"), "s", {}, "t"} : m_quantities[column - 1];
}

double RunTable::value(std::size_t row, std::size_t column) const {
    if (column == 0) {
        return timeOfRow(row, m_interval);
    }
    const Source& source = m_sources[column - 1];
    const double* stored = &m_values[row * m_scales.size()];
    const double zero = m_experiment.zeroHeight();
    return stored[source.value] - (source.perMetre && zero != 0 ? zero * stored[*source.perMetre] : 0);
}

double RunTable::scale(std::size_t column) const {
    return m_scales[column == 0 ? 0 : m_sources[column - 1].value];
}

SheetCells RunTable::cells(const Block& block) const {
    SheetCells cells;
    for (std::size_t i = block.firstColumn; i < block.endColumn; ++i) {
        cells.headings << headingOf(column(i));
    }
    cells.numbers.reserve((block.endRow - block.firstRow) * (block.endColumn - block.firstColumn));
    for (std::size_t row = block.firstRow; row < block.endRow; ++row) {
        for (std::size_t i = block.firstColumn; i < block.endColumn; ++i) {
            cells.numbers.push_back(value(row, i));
        }
    }
    return cells;
}

double RunTable::rowsWanted() const {
    return m_experiment.isOpen() ? rowsUpTo(std::min(m_end, m_experiment.snapshot().reached), m_interval) : 0;
}

std::size_t RunTable::room() const {
    return std::min(mostRows, mostCells / columnCount());
}

bool RunTable::isTooLong() const {
    return rowsWanted() > static_cast<double>(room());
}

bool RunTable::isComplete() const {
    if (!m_experiment.isOpen() || isTooLong() || !m_problem.isEmpty()) {
        return true;
    }
    return !m_working && m_script == m_experiment.snapshot().script &&
           static_cast<double>(m_rowCount) >= rowsWanted();
}

void RunTable::notice(const Snapshot& snapshot) {
    const std::size_t before = m_rowCount;
    if (std::exchange(m_run, snapshot.run) != snapshot.run) {
        keepRows(0);
    } else if (snapshot.cutAt) {
        const double last = rowsUpTo(*snapshot.cutAt, m_interval) - 1;
        keepRows(static_cast<std::size_t>(std::min(last, static_cast<double>(m_rowCount))));
    } else if (m_script && m_script->start != snapshot.script->start) {
        // The oldest commands were forgotten, so the tabulator has lost its place in the log.
        keepRows(m_rowCount);
    }
    if (m_rowCount != before) {
        emit changed();
    }
    if (!m_pace.isActive() && !m_resting) {
        m_pace.start();
    }
}

/// The rest will come from a new replay. Whatever the old one still sends is dropped.
void RunTable::keepRows(std::size_t count) {
    if (count == 0) {
        m_scales.assign(static_cast<std::size_t>(m_formulas.size()), 0);
    }
    m_rowCount = count;
    m_values.resize(count * m_scales.size());
    m_tabulator.reset();
    m_script.reset();
    m_problem.clear();
    m_working = false;
}

void RunTable::catchUp() {
    if (m_working || m_resting) {
        return;
    }
    if (isComplete()) {
        emit changed();
        return;
    }
    if (!m_tabulator) {
        m_tabulator = std::make_shared<Tabulator>(m_formulas, m_interval, m_rowCount);
    }
    m_working = true;
    m_script = m_experiment.snapshot().script;
    m_experiment.player().compute(
        [tabulator = m_tabulator, script = m_script, reached = m_experiment.snapshot().reached,
         count = static_cast<std::size_t>(rowsWanted())] {
            return tabulator->advance(*script, reached, count, workMillisecondsPerSlice);
        },
        [table = QPointer(this), tabulator = m_tabulator](const Tabulator::Rows& rows) {
            if (table != nullptr && table->m_tabulator == tabulator) {
                table->take(rows);
            }
        });
}

void RunTable::take(const Tabulator::Rows& rows) {
    const std::size_t width = m_scales.size();
    m_values.resize(rows.first * width);
    m_values.insert(m_values.end(), rows.values.begin(), rows.values.end());
    m_rowCount = m_values.size() / width;
    for (std::size_t i = 0; i < rows.values.size(); ++i) {
        if (std::isfinite(rows.values[i])) {
            m_scales[i % width] = std::max(m_scales[i % width], std::abs(rows.values[i]));
        }
    }
    m_problem = rows.problem;
    m_working = false;
    emit changed();
    if (!rows.finished) {
        catchUp();
    } else if (!isComplete() && !m_pace.isActive()) {
        m_pace.start();
    }
}

} // namespace windfall::app
