#pragma once

#include <QFrame>
#include <QLabel>
#include <QMenu>
#include <QPushButton>

namespace windfall::ui {

// The standard widgets, set up the way that every screen wants them. A look is a variant in the style sheet.

void setLook(QWidget* widget, const char* look);
/// Its text stays text.
QLabel* makeLabel(const char* look, const QString& text = {});
/// A click does not take the focus, so that Space goes on playing and pausing.
QPushButton* makeButton(const char* name, const QString& text, const char* look = "");
/// A button that opens its menu().
QPushButton* makeMenuButton(const char* name, const QString& text, const char* look = "");
void setMenuButtonText(QPushButton* button, const QString& text);
QFrame* makeFrame(const char* look);

/// For the text of a button or menu, in which & would mark a shortcut.
QString literal(QString text);
/// Deletes its entries and its submenus.
void clearMenu(QMenu* menu);
/// Deletes the widgets of a layout.
void clearLayout(QLayout* layout);

} // namespace windfall::ui
