#pragma once

#include "app/data/Series.h"

#include <memory>

namespace windfall::app {

inline constexpr qint64 maxTableBytes = 200'000'000;
inline constexpr std::size_t maxTableRows = 2'000'000;
inline constexpr std::size_t maxTableColumns = 1000;
inline constexpr std::size_t maxTableCells = 20'000'000;

/// What the user says about a file, where reading it alone went wrong.
struct TableHints {
    std::optional<QChar> separator; ///< a space stands for any run of spaces
    std::optional<QChar> decimalMark;
    bool skipUnreadable = false; ///< leave out cells that are not numbers, with a note
};

struct Column {
    QString run;
    QString name;
    DataKind kind = DataKind::Other;
    QString unit;
    std::vector<double> values; ///< one for each of `lines`; NaN where the cell is empty
    /// The line of each row. Columns that stand side by side in the file share it.
    std::shared_ptr<const std::vector<int>> lines;
};

/// A file of measurements as it was understood. The user may correct the kinds and units.
struct Table {
    QString file;
    QChar separator;
    QChar decimalMark;
    std::vector<Column> columns;
    QStringList notes; ///< all that was left out or assumed, each with its line
};

/// Both throw InputError, which names the cause and the line.
Table readTable(const QByteArray& bytes, const QString& name, const TableHints& hints = {});
QByteArray readTableBytes(const QString& path);

/// The time column that a column's values go with.
std::optional<std::size_t> clockOf(const Table& table, std::size_t column);

/// A column's values with their times, as the file has them: one series, or one for each time that the clock
/// starts again. Adds to `notes` what it leaves out. Throws InputError if the column has no clock.
std::vector<Series> seriesOf(const Table& table, std::size_t column, QStringList* notes = nullptr);
/// The same for every column that is not a time.
std::vector<Series> seriesOf(const Table& table, QStringList* notes = nullptr);

} // namespace windfall::app
