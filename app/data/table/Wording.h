#pragma once

#include "app/files/InputError.h"

#include <QCoreApplication>

namespace windfall::app {

/// "line 12", as the place of an error.
QString lineName(int line);
/// The start of a user's text, on one line.
QString excerpt(QStringView text);
/// Adds a note about a line, or about none if it is 0. A long list ends by saying that there are more.
void addNote(QStringList& notes, int line, const QString& words);

} // namespace windfall::app
