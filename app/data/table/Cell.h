#pragma once

#include <QStringView>

namespace windfall::app {

/// What one cell of a table holds.
struct Cell {
    enum class Type { Empty, Number, Text }; ///< NaN, a dash and a spreadsheet's error count as empty

    /// How its points and commas were read.
    enum class Marks {
        None,
        Decimal,   ///< 0.5 or 1,234.5: the expected mark, which can be nothing else
        Either,    ///< 1.234: the expected mark, though it could group thousands
        Grouping,  ///< 1,234: the other mark, taken to group thousands
        OtherMark, ///< 0,5: the other mark, which can only be a decimal one
    };

    Type type = Type::Empty;
    double value = 0;
    Marks marks = Marks::None;
    QStringView unit{};       ///< as in "3.2 cm"
    bool isClockTime = false; ///< as in 0:01.5; the value is in seconds
};

Cell readCell(QStringView text, QChar decimalMark);

inline QChar otherMark(QChar decimalMark) {
    return decimalMark == u'.' ? u',' : u'.';
}

} // namespace windfall::app
