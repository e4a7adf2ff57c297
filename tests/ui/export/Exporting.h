#pragma once

#include "tests/ui/User.h"

class QMenu;

namespace windfall::tests {

/// Goes down through a menu that is open, or would be, by the words of its entries.
void chooseIn(User& user, QMenu& menu, const QStringList& entries);
/// Clicks the right button on a widget, and chooses an entry.
void chooseOn(User& user, const QString& widget, const QString& entry);
/// Answers the dialog that asks for a file's name, waits for `receipt` to tell of it, and gives the file's
/// path. With no name, it takes the one that is offered.
QString saveIn(User& user, const QString& folder, const QString& receipt, QString name = {});

} // namespace windfall::tests
