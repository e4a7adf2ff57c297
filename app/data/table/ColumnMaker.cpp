#include "app/data/table/ColumnMaker.h"

#include "app/data/table/Wording.h"

#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(TableColumns)
};

/// Whether nearly every step is forward; a clock may start again for a new run.
bool ticks(const std::vector<double>& values) {
    std::size_t forward = 0;
    std::size_t others = 0;
    double last = std::nan("");
    for (const double value : values) {
        forward += value > last ? 1 : 0;
        others += value <= last ? 1 : 0;
        last = std::isnan(value) ? last : value;
    }
    return forward >= 4 * others;
}

/// A period or a duration is in seconds too. Only the best candidates stay clocks.
void chooseClocks(std::vector<Column>& columns) {
    const auto rankOf = [](const Column& column) {
        return column.kind != DataKind::Time
                   ? 0
                   : 1 + (namesTime(column.name) ? 2 : 0) + (ticks(column.values) ? 1 : 0);
    };
    std::map<QString, int> best;
    for (const Column& column : columns) {
        best[column.run] = std::max(best[column.run], rankOf(column));
    }
    for (Column& column : columns) {
        if (column.kind == DataKind::Time && rankOf(column) < best[column.run]) {
            column.kind = DataKind::Other;
        }
    }
}

/// More cells than headings mean that the row was cut in the wrong places.
void requireHeadings(const Block& block, const Header& header, const Table& table) {
    for (std::size_t i = header.headings.size(); !header.headings.empty() && i < block.columns.size(); ++i) {
        if (const Sighting& extra = block.columns[i].numbers; extra.count > 0) {
            const QString cause =
                Words::tr("This row has more numbers than line %1 has headings.").arg(header.line);
            const QString commas = Words::tr("If its commas are decimal marks too, save the table with "
                                             "semicolons or tabs between the columns.");
            throw InputError(table.file, lineName(extra.line),
                             table.separator == u',' ? cause + u' ' + commas : cause);
        }
    }
    if (table.separator == u' ' && header.headings.size() > block.columns.size()) {
        throw InputError(table.file, lineName(header.line),
                         Words::tr("It is not clear which of these words stands over which column. Put tabs "
                                   "or semicolons between the columns."));
    }
}

/// Whether the column is one of numbers.
bool checkCells(const RawColumn& raw, const QString& name, const TableHints& hints, Table& table) {
    if (raw.texts.count > raw.numbers.count) {
        addNote(table.notes, 0, Words::tr("The column “%1” holds text, and is left out.").arg(excerpt(name)));
        return false;
    }
    if (raw.texts.count > 0 && !hints.skipUnreadable) {
        throw InputError(table.file, lineName(raw.texts.line),
                         Words::tr("“%1” in the column “%2” is not a number.")
                             .arg(excerpt(raw.texts.text), excerpt(name)));
    }
    if (raw.texts.count > 0) {
        addNote(table.notes, raw.texts.line,
                Words::tr("“%1” is not a number. Such cells left out of “%2”: %3.")
                    .arg(excerpt(raw.texts.text), excerpt(name), QString::number(raw.texts.count)));
    }
    return raw.numbers.count > 0;
}

QString unitOf(const RawColumn& raw, const Heading& heading, const Table& table) {
    if (raw.holdsClockTimes) {
        return QStringLiteral("s");
    }
    QString inCells = raw.unit.text.toString();
    if (inCells.isEmpty() || inCells == heading.unit) {
        return heading.unit;
    }
    const std::optional<DataUnit> stated = findDataUnit(heading.unit);
    const std::optional<DataUnit> written = findDataUnit(inCells);
    if (stated && written && stated->kind == written->kind && stated->inSi == written->inSi) {
        return heading.unit;
    }
    if (!heading.unit.isEmpty() || raw.unit.line != raw.numbers.line) {
        throw InputError(table.file, lineName(raw.unit.line),
                         Words::tr("This cell is in %1, but the rest of the column “%2” is not.")
                             .arg(inCells, excerpt(heading.name)));
    }
    return inCells;
}

DataKind kindFromAllNames(const Column& column, const QString& symbol) {
    // Under "Velocity", x and y are its components.
    const DataKind group =
        column.unit.isEmpty() && column.name.size() == 1 ? kindOf(column.run, {}) : DataKind::Other;
    const DataKind own = kindOf(column.name, column.unit);
    if (own == DataKind::Position && column.run.size() > 3 &&
        (group == DataKind::Velocity || group == DataKind::Acceleration)) {
        return group;
    }
    return own == DataKind::Other && !symbol.isEmpty() ? kindOf(symbol, column.unit) : own;
}

} // namespace

std::vector<Column> makeColumns(Block block, const Header& header, const TableHints& hints, Table& table) {
    requireHeadings(block, header, table);
    const auto lines = std::make_shared<const std::vector<int>>(std::move(block.lines));
    const bool hasTimeInNumbers = std::ranges::any_of(header.headings, [](const Heading& heading) {
        return !heading.unit.isEmpty() && kindOf(heading.name, heading.unit) == DataKind::Time;
    });
    std::vector<Column> columns;
    for (std::size_t i = 0; i < block.columns.size(); ++i) {
        RawColumn& raw = block.columns[i];
        Heading heading = i < header.headings.size() ? header.headings[i] : Heading();
        heading.name = heading.name.isEmpty() ? Words::tr("Column %1").arg(i + 1) : heading.name;
        if (raw.holdsClockTimes && hasTimeInNumbers && heading.unit.isEmpty()) {
            addNote(table.notes, 0,
                    Words::tr("The column “%1” holds the time of day, and is left out.")
                        .arg(excerpt(heading.name)));
        } else if (checkCells(raw, heading.name, hints, table)) {
            Column column{heading.run,           heading.name, DataKind::Other, unitOf(raw, heading, table),
                          std::move(raw.values), lines};
            column.kind = kindFromAllNames(column, header.symbols.value(static_cast<qsizetype>(i)));
            columns.push_back(std::move(column));
        }
    }
    chooseClocks(columns);
    const bool hasClock = std::ranges::count(columns, DataKind::Time, &Column::kind) > 0;
    if (header.headings.empty() && !hasClock && !columns.empty() && columns[0].unit.isEmpty() &&
        ticks(columns[0].values)) {
        columns[0].kind = DataKind::Time;
        addNote(table.notes, lines->front(),
                Words::tr("The columns have no headings. The first is taken as the time."));
    }
    return columns;
}

bool turnUpright(Block& block, Header& header) {
    const RawColumn& names = block.columns.front();
    const std::size_t rows = block.lines.size();
    const auto isTime = [](QStringView text) {
        const Heading heading = readHeading(text.toString());
        return kindOf(heading.name, heading.unit) == DataKind::Time && namesTime(heading.name);
    };
    const bool allNumbers =
        std::all_of(block.columns.begin() + 1, block.columns.end(),
                    [](const RawColumn& column) { return column.texts.count + column.unit.count == 0; });
    if (rows < 2 || names.firstTexts.size() != rows || !allNumbers ||
        !std::ranges::any_of(names.firstTexts, isTime)) {
        return false;
    }
    Block upright{
        {}, std::vector<RawColumn>(rows), std::vector<int>(block.columns.size() - 1, block.lines.front())};
    header = {{}, {}, block.lines.front(), block.above};
    for (std::size_t row = 0; row < rows; ++row) {
        header.headings.push_back(readHeading(names.firstTexts[row].toString()));
        for (std::size_t i = 1; i < block.columns.size(); ++i) {
            upright.columns[row].values.push_back(block.columns[i].values[row]);
        }
        upright.columns[row].numbers.add(block.lines[row], {});
    }
    block = std::move(upright);
    return true;
}

} // namespace windfall::app
