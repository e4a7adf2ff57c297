#include "app/data/Table.h"

#include "app/data/table/ColumnMaker.h"
#include "app/data/table/Dialect.h"
#include "app/data/table/Wording.h"

#include <QFile>
#include <QFileInfo>

#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Table)
};

void requireSize(qint64 bytes, const QString& file) {
    if (bytes > maxTableBytes) {
        throw InputError(file, {},
                         Words::tr("It is too large: the limit is %1 MB.").arg(maxTableBytes / 1'000'000));
    }
}

bool holdsNumber(const Row& row, const Table& table) {
    return std::ranges::any_of(row.cells, [&](QStringView cell) {
        return readCell(cell, table.decimalMark).type == Cell::Type::Number;
    });
}

void noteUnused(const std::vector<Row>& rows, Table& table) {
    for (const Row& row : rows) {
        addNote(table.notes, row.line,
                Words::tr("“%1” is not a row of measurements, and is left out.").arg(excerpt(row.text)));
    }
}

/// Between blocks, only a row that names a time is a new header.
bool startsAfresh(const Header& header) {
    return std::ranges::any_of(header.headings, [](const Heading& heading) {
        return kindOf(heading.name, heading.unit) == DataKind::Time;
    });
}

void refuseStray(const Row& row, const TableHints& hints, const Table& table) {
    if (!hints.skipUnreadable) {
        throw InputError(table.file, lineName(row.line),
                         Words::tr("“%1” stands among the measurements, but does not start with a number.")
                             .arg(excerpt(row.text)));
    }
}

/// A first row of measurements with a slip in its first cell must not pass for a part of the header.
Header headerOf(const Block& block, const TableHints& hints, const Table& table) {
    std::vector<Row> rows = block.above;
    const std::size_t width = block.columns.size();
    if (rows.size() < 2 || table.separator == u' ' || !holdsNumber(rows.back(), table) ||
        startsAfresh(readHeader({rows.back()}, table.separator, width))) {
        return readHeader(rows, table.separator, width);
    }
    rows.pop_back();
    Header header = readHeader(rows, table.separator, width);
    if (!startsAfresh(header)) {
        return readHeader(block.above, table.separator, width);
    }
    refuseStray(block.above.back(), hints, table);
    header.titles.push_back(block.above.back());
    return header;
}

/// The header for numbers that go on after a label or a remark.
Header carriedOn(Header header, const std::vector<Row>& between, const TableHints& hints,
                 const Table& table) {
    for (const Row& row : between) {
        const bool isRemark = row.text.startsWith(u'#') || table.separator == u' ';
        if (!isRemark && holdsNumber(row, table)) {
            refuseStray(row, hints, table);
        }
    }
    header.titles = between;
    return header;
}

/// Appends rows to the columns of the block before, if they are the same columns and their time goes on.
bool joinOn(std::vector<Column>& before, const std::vector<Column>& more) {
    const auto isLike = [](const Column& one, const Column& other) {
        const bool goesOn = one.kind != DataKind::Time || other.values.front() > one.values.back();
        return one.run == other.run && one.name == other.name && one.unit == other.unit && goesOn;
    };
    if (before.empty() || !std::ranges::equal(before, more, isLike)) {
        return false;
    }
    auto lines = std::make_shared<std::vector<int>>(*before.front().lines);
    lines->insert(lines->end(), more.front().lines->begin(), more.front().lines->end());
    for (std::size_t i = 0; i < before.size(); ++i) {
        before[i].values.insert(before[i].values.end(), more[i].values.begin(), more[i].values.end());
        before[i].lines = lines;
    }
    return true;
}

/// Runs that stand one under another need names that differ.
void nameRun(std::vector<Column>& columns, const std::vector<Column>& before, const Header& header,
             std::size_t number) {
    for (Column& column : columns) {
        if (std::ranges::count(before, column.run, &Column::run) > 0) {
            column.run = header.titles.empty() ? Words::tr("Run %1").arg(number)
                                               : excerpt(header.titles.back().cells.front());
        }
    }
}

void readBlocks(QStringView text, const TableHints& hints, Table& table) {
    constexpr std::size_t mostBlocks = 200;
    std::vector<std::vector<Column>> blocks;
    Header header;
    BlockReader reader(text, table);
    Block block = reader.next();
    for (std::size_t count = 1; !block.columns.empty(); block = reader.next()) {
        if (++count > mostBlocks) {
            throw InputError(
                table.file, lineName(block.lines.front()),
                Words::tr("The table is broken into too many parts: the limit is %1.").arg(mostBlocks));
        }
        Header own = headerOf(block, hints, table);
        const bool isNew = turnUpright(block, own) || startsAfresh(own) || !startsAfresh(header);
        header = isNew ? own : carriedOn(header, block.above, hints, table);
        noteUnused(header.titles, table);
        std::vector<Column> columns = makeColumns(std::move(block), header, hints, table);
        if (!columns.empty() && (blocks.empty() || !joinOn(blocks.back(), columns))) {
            nameRun(columns, blocks.empty() ? std::vector<Column>() : blocks.front(), header,
                    blocks.size() + 1);
            blocks.push_back(std::move(columns));
        }
    }
    if (blocks.empty()) {
        throw InputError(table.file, block.above.empty() ? QString() : lineName(block.above.back().line),
                         Words::tr("The text ends without a row of two numbers. A table needs a column of "
                                   "times and a column of measurements."));
    }
    noteUnused(block.above, table);
    for (std::vector<Column>& columns : blocks) {
        std::ranges::move(columns, std::back_inserter(table.columns));
    }
    if (table.columns.size() > maxTableColumns) {
        throw InputError(table.file, {},
                         Words::tr("It has too many columns: the limit is %L1.").arg(maxTableColumns));
    }
}

} // namespace

Table readTable(const QByteArray& bytes, const QString& name, const TableHints& hints) {
    requireSize(bytes.size(), name);
    const QString text = tableText(bytes, name);
    Table table{name,
                hints.separator ? *hints.separator : findSeparator(text),
                hints.decimalMark.value_or(u'.'),
                {},
                {}};
    if (!hints.decimalMark) {
        findDecimalMark(text, table);
    }
    readBlocks(text, hints, table);
    return table;
}

QByteArray readTableBytes(const QString& path) {
    const QFileInfo about(path);
    if (about.isDir()) {
        throw InputError(path, {}, Words::tr("This is a folder, not a file."));
    }
    requireSize(about.size(), path);
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly)) {
        throw InputError(path, {}, Words::tr("It cannot be read: %1").arg(file.errorString()));
    }
    // A pipe has no size to go by.
    QByteArray bytes = file.read(about.size() > 0 ? about.size() : maxTableBytes + 1);
    requireSize(bytes.size(), path);
    return bytes;
}

} // namespace windfall::app
