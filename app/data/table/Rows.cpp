#include "app/data/table/Rows.h"

#include "app/data/Table.h"

namespace windfall::app {

bool RowReader::next(Row& row) {
    if (m_place >= m_text.size()) {
        return false;
    }
    const qsizetype start = m_place;
    row.line = m_line;
    row.cells.clear();
    for (bool more = true; more; ++m_place) {
        const QStringView cell = m_separator == u' ' ? nextWord() : nextCell();
        if (row.cells.size() <= maxTableColumns) {
            row.cells.push_back(cell);
        }
        more = !endsLine(m_place);
    }
    row.text = m_text.sliced(start, m_place - 1 - start);
    ++m_line;
    return true;
}

bool RowReader::endsLine(qsizetype place) const {
    return place >= m_text.size() || m_text[place] == u'\n';
}

bool RowReader::separates(qsizetype place) const {
    return m_text[place] == m_separator || (m_separator == u' ' && m_text[place] == u'\t');
}

qsizetype RowReader::afterSpaces(qsizetype place) const {
    while (!endsLine(place) && m_text[place].isSpace() && (m_separator == u' ' || !separates(place))) {
        ++place;
    }
    return place;
}

/// -1 if the quote is not closed at the end of a cell, and so is just a character.
qsizetype RowReader::closingQuote(qsizetype opening) const {
    constexpr qsizetype longestCell = 2000;
    const qsizetype end = std::min(m_text.size(), opening + longestCell);
    for (qsizetype place = opening + 1; place < end; ++place) {
        if (m_text[place] != u'"') {
            continue;
        }
        if (place + 1 < end && m_text[place + 1] == u'"') {
            ++place;
            continue;
        }
        const qsizetype after = m_separator == u' ' ? place + 1 : afterSpaces(place + 1);
        return endsLine(after) || separates(after) ? place : -1;
    }
    return -1;
}

/// Stops on the separator or the end of the line.
QStringView RowReader::nextCell() {
    const qsizetype start = afterSpaces(m_place);
    const qsizetype closing = !endsLine(start) && m_text[start] == u'"' ? closingQuote(start) : -1;
    m_place = std::max(start, closing);
    while (!endsLine(m_place) && !separates(m_place)) {
        ++m_place;
    }
    if (closing < 0) {
        return m_text.sliced(start, m_place - start).trimmed();
    }
    const QStringView quoted = m_text.sliced(start + 1, closing - start - 1);
    m_line += static_cast<int>(quoted.count(u'\n'));
    return quoted.trimmed();
}

/// The same, but spaces at the end of a line do not open another cell.
QStringView RowReader::nextWord() {
    const QStringView word = nextCell();
    if (const qsizetype next = afterSpaces(m_place); endsLine(next)) {
        m_place = next;
    }
    return word;
}

} // namespace windfall::app
