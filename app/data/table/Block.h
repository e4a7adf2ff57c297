#pragma once

#include "app/data/Table.h"
#include "app/data/table/Cell.h"
#include "app/data/table/Rows.h"

namespace windfall::app {

/// The first cell of some sort in a column, for a message.
struct Sighting {
    std::size_t count = 0;
    int line = 0;
    QStringView text;

    void add(int where, QStringView what) {
        if (count++ == 0) {
            line = where;
            text = what;
        }
    }
};

struct RawColumn {
    std::vector<double> values;
    Sighting numbers;
    Sighting texts;
    std::vector<QStringView> firstTexts; ///< the names, if the table lies on its side
    Sighting unit;                       ///< written in its cells
    bool holdsClockTimes = false;
};

/// Rows of numbers that follow one another, and the rows of text before them.
struct Block {
    std::vector<Row> above; ///< blank ones aside
    std::vector<RawColumn> columns;
    std::vector<int> lines;
};

/// Reads a text block by block. What it assumes goes into the table's notes. Throws InputError.
class BlockReader {
public:
    BlockReader(QStringView text, Table& table) : m_rows(text, table.separator), m_table(table) {}

    /// The last block has no columns, only the text after the numbers.
    Block next();

private:
    /// Reads the next row that is not blank, and its cells.
    bool advance(RowReader& rows, Row& row, std::vector<Cell>& cells) const;
    void findStart(Block& block);
    [[nodiscard]] bool startsBlock(const Row& row, const std::vector<Cell>& cells) const;
    void add(Block& block, const Row& row, const std::vector<Cell>& cells);
    void noteMarkedGaps(const Row& row, const std::vector<Cell>& cells);
    void addNumber(RawColumn& column, const Cell& cell, int line, QStringView text);

    RowReader m_rows;
    Table& m_table;
    std::size_t m_cells = 0;
    Sighting m_grouped;
    Sighting m_otherMark;
    bool m_hasMarkedGaps = false;
};

} // namespace windfall::app
