#pragma once

#include "app/data/table/Heading.h"
#include "app/data/table/Rows.h"

namespace windfall::app {

/// The rows above a block of numbers, understood.
struct Header {
    std::vector<Heading> headings; ///< empty if no row names the columns
    QStringList symbols;           ///< a second name for each column, which may tell its kind
    int line = 0;                  ///< of the names
    std::vector<Row> titles;       ///< the rows that were not used
};

/// `rows` are not blank. Words that only spaces keep apart are gathered into `width` headings if they can be.
Header readHeader(std::vector<Row> rows, QChar separator, std::size_t width);

} // namespace windfall::app
