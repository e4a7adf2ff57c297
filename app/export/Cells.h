#pragma once

#include <QStringList>

#include <vector>

namespace windfall::app {

/// Numbers under headings, on their way to a spreadsheet.
struct SheetCells {
    QStringList headings;
    std::vector<double> numbers; ///< row by row; one that is not finite makes an empty cell
};

enum class DecimalMark { Point, Comma };

DecimalMark decimalMarkOfLocale();

// Numbers keep every digit, and a heading is never taken for a formula.

/// UTF-8 with a byte order mark. Semicolons divide the cells if the numbers have commas.
QByteArray csvOf(const SheetCells& cells, DecimalMark mark);
/// With tabs between the cells, as spreadsheets put them on the clipboard.
QString clipboardTextOf(const SheetCells& cells, DecimalMark mark);

} // namespace windfall::app
