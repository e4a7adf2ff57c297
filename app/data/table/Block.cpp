#include "app/data/table/Block.h"

#include "app/data/table/Wording.h"

#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(TableBlock)
};

constexpr std::size_t mostTextRows = 1000;
constexpr std::size_t mostRowNames = 50;

auto countOf(const std::vector<Cell>& cells, Cell::Type type) {
    return std::ranges::count(cells, type, &Cell::type);
}

std::size_t firstFilled(const std::vector<Cell>& cells) {
    const auto isFilled = [](const Cell& cell) { return cell.type != Cell::Type::Empty; };
    return std::ranges::find_if(cells, isFilled) - cells.begin();
}

/// A row that opens with a word where numbers stood is a label, a total or a new heading.
bool continues(const Block& block, const Row& row, const std::vector<Cell>& cells) {
    if (countOf(cells, Cell::Type::Number) == 0) {
        return false;
    }
    const std::size_t first = firstFilled(cells);
    const bool amongNumbers = first < block.columns.size() && block.columns[first].numbers.count > 0;
    return cells[first].type == Cell::Type::Number || !amongNumbers || row.cells[first].front().isDigit();
}

/// Where spaces separate cells, "3.2 cm" comes as two.
void joinUnits(Row& row, std::vector<Cell>& cells, QChar decimalMark) {
    for (std::size_t i = 1; i < cells.size(); ++i) {
        if (cells[i].type != Cell::Type::Text || cells[i - 1].type != Cell::Type::Number) {
            continue;
        }
        const QStringView both(row.cells[i - 1].begin(), row.cells[i].end());
        if (const Cell cell = readCell(both, decimalMark); cell.type == Cell::Type::Number) {
            cells[i - 1] = cell;
            row.cells[i - 1] = both;
            cells.erase(cells.begin() + static_cast<std::ptrdiff_t>(i));
            row.cells.erase(row.cells.begin() + static_cast<std::ptrdiff_t>(i));
        }
    }
}

} // namespace

bool BlockReader::advance(RowReader& rows, Row& row, std::vector<Cell>& cells) const {
    while (rows.next(row)) {
        cells.clear();
        for (const QStringView text : row.cells) {
            cells.push_back(readCell(text, m_table.decimalMark));
        }
        if (m_table.separator == u' ') {
            joinUnits(row, cells, m_table.decimalMark);
        }
        if (firstFilled(cells) < cells.size()) {
            return true;
        }
    }
    return false;
}

/// A row such as "Mass, 0.5, 0.6" or "Time, 1, 2, 3" starts no block unless the next row is like it.
bool BlockReader::startsBlock(const Row& row, const std::vector<Cell>& cells) const {
    const auto numbers = countOf(cells, Cell::Type::Number);
    const std::size_t first = firstFilled(cells);
    const bool opensWithNumber = cells[first].type == Cell::Type::Number;
    if (numbers == 0 || row.text.startsWith(u'#')) {
        return false;
    }
    if (opensWithNumber && numbers >= 2 && numbers > countOf(cells, Cell::Type::Text)) {
        return true;
    }
    RowReader ahead = m_rows;
    Row nextRow;
    std::vector<Cell> next;
    if (!advance(ahead, nextRow, next) || first >= next.size() || next[first].type != cells[first].type) {
        return false;
    }
    // A sensor's first rows may have only their time.
    const bool onlyTimes = numbers == 1 && opensWithNumber && cells.size() > 1;
    return onlyTimes || (numbers + countOf(next, Cell::Type::Number) >= 3 && next.size() == cells.size());
}

void BlockReader::findStart(Block& block) {
    Row row;
    std::vector<Cell> cells;
    while (advance(m_rows, row, cells)) {
        if (startsBlock(row, cells)) {
            add(block, row, cells);
            return;
        }
        if (block.above.size() == mostTextRows) {
            throw InputError(m_table.file, lineName(block.above.front().line),
                             Words::tr("No row with two numbers follows in %L1 lines, so this is not a table "
                                       "of measurements.")
                                 .arg(mostTextRows));
        }
        block.above.push_back(row);
    }
}

Block BlockReader::next() {
    Block block;
    findStart(block);
    Row row;
    std::vector<Cell> cells;
    for (RowReader ahead = m_rows; !block.columns.empty() && advance(ahead, row, cells); m_rows = ahead) {
        if (!continues(block, row, cells) ||
            (row.text.startsWith(u'#') && cells[0].type == Cell::Type::Text)) {
            break;
        }
        add(block, row, cells);
    }
    return block;
}

void BlockReader::add(Block& block, const Row& row, const std::vector<Cell>& cells) {
    std::size_t width = cells.size();
    while (cells[width - 1].type == Cell::Type::Empty && m_table.separator != u' ') {
        --width;
    }
    if (m_table.separator == u' ' && !block.columns.empty() && width != block.columns.size()) {
        throw InputError(
            m_table.file, lineName(row.line),
            Words::tr("Cells in this row: %1. In the rows above: %2. With only spaces between them, "
                      "it is not clear which belongs where. Write a dash for an empty cell.")
                .arg(width)
                .arg(block.columns.size()));
    }
    noteMarkedGaps(row, cells);
    const std::size_t added = width - std::min(width, block.columns.size());
    m_cells += added * block.lines.size() + block.columns.size() + added;
    if (cells.size() > maxTableColumns || m_cells > maxTableCells) {
        throw InputError(m_table.file, lineName(row.line),
                         Words::tr("The table is too large: the limits are %L1 columns and %L2 cells.")
                             .arg(maxTableColumns)
                             .arg(maxTableCells));
    }
    block.columns.resize(block.columns.size() + added);
    block.lines.push_back(row.line);
    for (std::size_t i = 0; i < block.columns.size(); ++i) {
        RawColumn& column = block.columns[i];
        column.values.resize(block.lines.size(), std::nan(""));
        if (i < width && cells[i].type == Cell::Type::Number) {
            addNumber(column, cells[i], row.line, row.cells[i]);
        } else if (i < width && cells[i].type == Cell::Type::Text) {
            column.texts.add(row.line, row.cells[i]);
            if (column.firstTexts.size() < mostRowNames) {
                column.firstTexts.push_back(row.cells[i]);
            }
        }
    }
}

/// NaN is how sensors write an empty cell, so it needs no word.
void BlockReader::noteMarkedGaps(const Row& row, const std::vector<Cell>& cells) {
    for (std::size_t i = 0; i < cells.size() && !m_hasMarkedGaps; ++i) {
        if (cells[i].type == Cell::Type::Empty && !row.cells[i].isEmpty() && row.cells[i] != u"NaN") {
            addNote(m_table.notes, row.line,
                    Words::tr("“%1” and its like count as empty cells.").arg(row.cells[i]));
            m_hasMarkedGaps = true;
        }
    }
}

void BlockReader::addNumber(RawColumn& column, const Cell& cell, int line, QStringView text) {
    column.values.back() = cell.value;
    column.numbers.add(line, text);
    column.holdsClockTimes = column.holdsClockTimes || cell.isClockTime;
    if (!cell.unit.isEmpty()) {
        column.unit.add(line, cell.unit);
        if (cell.unit != column.unit.text) {
            throw InputError(m_table.file, lineName(line),
                             Words::tr("“%1” is in another unit than the cells above it, which are in %2.")
                                 .arg(text, column.unit.text));
        }
    }
    if (cell.marks != Cell::Marks::Grouping && cell.marks != Cell::Marks::OtherMark) {
        return;
    }
    const bool grouped = cell.marks == Cell::Marks::Grouping;
    Sighting& sighting = grouped ? m_grouped : m_otherMark;
    sighting.add(line, text);
    if (m_grouped.count > 0 && m_otherMark.count > 0) {
        throw InputError(m_table.file, lineName(m_grouped.line),
                         Words::tr("The table has both decimal points and decimal commas, so “%1” may be a "
                                   "decimal or a number of thousands. Use one mark throughout.")
                             .arg(m_grouped.text));
    }
    if (sighting.count == 1) {
        const QString words = grouped
                                  ? Words::tr("“%1” and its like are read as thousands.")
                                  : Words::tr("“%1” has the other decimal mark, and is read as a decimal.");
        addNote(m_table.notes, line, words.arg(text));
    }
}

} // namespace windfall::app
