#pragma once

#include "app/export/Cells.h"
#include "app/export/Columns.h"
#include "app/export/Tabulator.h"

#include <QObject>
#include <QTimer>

#include <cmath>

namespace windfall::app {

/// The exact values of an experiment's run at even times from 0. It follows the run as that grows, restarts
/// or takes a new future. Column 0 is the time.
class RunTable : public QObject {
    Q_OBJECT

public:
    /// Spreadsheets have room for 1,048,576 rows.
    static constexpr std::size_t mostRows = 1'000'000;
    static constexpr std::size_t mostCells = 5'000'000;

    /// Rows and columns from the first up to, but without, the end.
    struct Block {
        std::size_t firstRow = 0;
        std::size_t endRow = 0;
        std::size_t firstColumn = 0;
        std::size_t endColumn = 0;
    };

    /// When the experiment opens another scene, the table loses its quantities.
    explicit RunTable(Experiment& experiment, QObject* parent = nullptr);

    [[nodiscard]] const TableColumns& quantities() const { return m_quantities; }
    void setQuantities(TableColumns quantities);
    /// Both in seconds.
    [[nodiscard]] double interval() const { return m_interval; }
    void setInterval(double interval);
    /// No row is later than this. Infinity leaves the end to the run.
    [[nodiscard]] double end() const { return m_end; }
    void setEnd(double time);
    /// While nobody looks at it, it need not keep up.
    void setResting(bool resting);

    [[nodiscard]] std::size_t rowCount() const { return m_rowCount; }
    [[nodiscard]] std::size_t columnCount() const { return m_quantities.size() + 1; }
    [[nodiscard]] ReadoutSpec column(std::size_t column) const;
    /// Heights and potential energies count from the experiment's zero of height.
    [[nodiscard]] double value(std::size_t row, std::size_t column) const;
    /// The largest size that a quantity has had, by which to choose its decimals.
    [[nodiscard]] double scale(std::size_t column) const;
    [[nodiscard]] Block whole() const { return {0, rowCount(), 0, columnCount()}; }
    [[nodiscard]] SheetCells cells(const Block& block) const;

    /// Whether it has caught up with the run, or can get no further.
    [[nodiscard]] bool isComplete() const;
    /// The most rows that it can hold with these columns. It stops growing if the run needs more.
    [[nodiscard]] std::size_t room() const;
    [[nodiscard]] bool isTooLong() const;
    /// Why the run could not be read, or nothing.
    [[nodiscard]] const QString& problem() const { return m_problem; }

signals:
    /// The columns or the interval have changed.
    void reshaped();
    void changed();

private:
    /// Where a quantity lies among a row's stored values.
    struct Source {
        std::size_t value = 0;
        std::optional<std::size_t> perMetre{};
    };

    void notice(const Snapshot& snapshot);
    void keepRows(std::size_t count);
    void catchUp();
    void take(const Tabulator::Rows& rows);
    [[nodiscard]] double rowsWanted() const;

    Experiment& m_experiment;
    TableColumns m_quantities;
    QStringList m_formulas{QStringLiteral("t")}; ///< those that are stored
    std::vector<Source> m_sources;
    double m_interval = 0.01;
    double m_end = HUGE_VAL;
    std::vector<double> m_values;
    std::vector<double> m_scales{0};
    std::size_t m_rowCount = 0;
    QString m_problem;

    std::shared_ptr<Tabulator> m_tabulator;
    std::shared_ptr<const Script> m_script; ///< the last that the tabulator was given
    int m_run = -1;
    double m_zeroHeight = 0;
    bool m_working = false;
    bool m_resting = false;
    QTimer m_pace;
};

} // namespace windfall::app
