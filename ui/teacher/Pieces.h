#pragma once

#include "ui/controls/Widgets.h"

#include <functional>

class QHBoxLayout;
class QScrollArea;
class QVBoxLayout;

namespace windfall::ui {

// What the teacher's screens are built from.

QPushButton* makeAction(const char* name, const QString& text, const std::function<void()>& action,
                        const char* look = "");
/// A plain label that wraps, and never widens its column, however long a word is.
QLabel* makeProse(const char* look, const QString& text, const char* name = "");
/// Adds a card with a heading, and gives its column.
QVBoxLayout* addCard(QVBoxLayout* column, const QString& heading, const char* look = "card");
/// Gives the area a new, empty column to scroll.
QVBoxLayout* fillAfresh(QScrollArea* area);
/// Adds a chip for each name, of which one is checked. Each is named "tab N".
void addTabs(QHBoxLayout* row, const QStringList& names, int current, const std::function<void(int)>& choose);

/// On one line, and cut short with … to fit a button or a menu.
QString shortened(const QString& words, int pixels = 300);
/// Asks where to save a file, which gets the suffix if it has none. Empty if the user cancels.
QString askWhereToSave(QWidget* parent, const QString& caption, const QString& suggestion,
                       const QString& filter);

} // namespace windfall::ui
