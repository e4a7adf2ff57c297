#pragma once

#include "ui/theme/Theme.h"

#include <QListWidget>

namespace windfall::ui {

/// A list whose entries are a bold line with wrapped words below it, all plain text.
class NoteList : public QListWidget {
public:
    NoteList(const char* name, const QString& accessibleName);

    /// Adds the entry, or changes it if the list has that row.
    void setNote(int row, const QString& heading, const QString& words, Ink ink);
    void keepOnly(int rows);
};

} // namespace windfall::ui
