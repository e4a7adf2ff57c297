#pragma once

#include "app/data/Table.h"

namespace windfall::app {

/// Refuses what is not text of a table, and says what it seems to be. Throws InputError.
QString tableText(const QByteArray& bytes, const QString& file);

/// The separator that cuts the first rows into the most numbers.
QChar findSeparator(QStringView text);

/// Sets the table's decimal mark from its numbers. Throws InputError if they could be read both ways.
void findDecimalMark(QStringView text, Table& table);

} // namespace windfall::app
