#pragma once

#include <QString>

namespace windfall::ui {

/// The look of the standard widgets, with <name> for each row of the table of colours.
/// A widget picks a variant with its "look" property.
inline QString styleSheetPattern() {
    return QStringLiteral(R"(
QFrame[look="card"] { background: <surface>; border: 1px solid <border>; border-radius: 10px; }
QFrame[look="bar"] { background: <surface>; border: none; border-bottom: 1px solid <border>; }
QFrame[look="note"] { background: <accentSoft>; border: 1px solid <border>; border-radius: 8px; }
QFrame[look="good"] { background: <goodSoft>; border: 1px solid <good>; border-radius: 8px; }
QFrame[look="warning"] { background: <warningSoft>; border: 1px solid <warning>; border-radius: 8px; }
QLabel[look="warning"] { padding: 8px 12px; }
QFrame[look="note"] > #heading { color: <accent>; font-weight: bold; }
QFrame[look="good"] > #heading { color: <good>; font-weight: bold; }
QFrame[look="warning"] > #heading { color: <warning>; font-weight: bold; }
QLabel[look="hero"] { font-size: 24px; font-weight: bold; }
QLabel[look="cheer"] { font-size: 28px; font-weight: bold; color: <good>; }
QLabel[look="praise"] { font-weight: bold; color: <good>; }
QLabel[look="objection"] { font-weight: bold; color: <warning>; }
QLabel[look="title"] { font-size: 19px; font-weight: bold; }
QLabel[look="clock"] { font-size: 17px; font-weight: bold; }
QLabel[look="eyebrow"] { font-size: 12px; font-weight: bold; color: <accent>; }
QLabel[look="prose"] { font-size: 16px; }
QLabel[look="question"] { font-size: 16px; font-weight: bold; }
QLabel[look="muted"] { color: <muted>; }
QPushButton { background: <surface>; color: <text>; border: 1px solid <border>; border-radius: 8px;
              padding: 7px 12px; font-weight: bold; outline: none; }
QPushButton:hover { border-color: <accent>; }
QPushButton:pressed, QPushButton:checked { background: <accentSoft>; border-color: <accent>; color: <accent>; }
QPushButton:focus { border: 2px solid <accent>; padding: 6px 11px; }
QPushButton:disabled, QPushButton[look="chip"]:disabled:!checked { color: <faint>; }
QPushButton::menu-indicator { image: none; width: 0; }
QPushButton[look="primary"] { background: <accent>; color: <onAccent>; border-color: <accent>; }
QPushButton[look="primary"]:hover, QPushButton[look="primary"]:focus { border-color: <text>; }
QPushButton[look="primary"]:disabled { background: <track>; border-color: <track>; color: <muted>; }
QPushButton[look="chip"] { border-radius: 13px; padding: 4px 10px; font-size: 13px; color: <muted>; }
QPushButton[look="chip"]:checked { color: <accent>; }
QPushButton[look="chip"]:focus { padding: 3px 9px; }
QPushButton[look="force"] { padding: 4px 6px; font-size: 13px; }
QPushButton[look="force"]:focus { padding: 3px 5px; }
QPushButton[look="presenter"] { padding: 6px 10px; font-size: 13px; }
QPushButton[look="presenter"]:focus { padding: 5px 9px; }
QLineEdit { background: <surface>; border: 1px solid <border>; border-radius: 7px; padding: 4px 6px; font-weight: bold; }
QLineEdit:focus { border: 2px solid <accent>; padding: 3px 5px; }
QLineEdit:disabled { color: <muted>; }
QLineEdit#answer { font-size: 17px; padding: 8px; }
QPlainTextEdit { background: <surface>; border: 1px solid <border>; border-radius: 7px; font-size: 15px; }
QPlainTextEdit:focus, QTableView:focus { border: 2px solid <accent>; }
QTableView { background: <surface>; border: 1px solid <border>; gridline-color: <border>; outline: none;
             selection-background-color: <accentSoft>; selection-color: <accent>; }
QHeaderView::section { background: <window>; color: <text>; border: none; padding: 2px; font-weight: bold; }
QCheckBox::indicator { width: 14px; height: 14px; border: 2px solid <muted>; border-radius: 4px; background: <surface>; }
QCheckBox::indicator:checked { border-color: <accent>;
    background: qradialgradient(cx:0.5, cy:0.5, radius:0.5, fx:0.5, fy:0.5, stop:0 <onAccent>, stop:0.4 <onAccent>, stop:0.5 <accent>); }
QCheckBox:focus { color: <accent>; }
QMenu { background: <surface>; border: 1px solid <border>; padding: 4px; }
QMenu::item { padding: 5px 22px 5px 10px; border-radius: 5px; }
QMenu::item:selected { background: <accentSoft>; color: <accent>; }
QMenu::item:disabled { color: <muted>; }
QMenu::separator { height: 1px; background: <border>; margin: 4px 6px; }
QToolTip { background: <surface>; color: <text>; border: 1px solid <border>; padding: 4px; }
QScrollArea, QScrollArea > QWidget > #content, QTextBrowser { background: transparent; border: none; }
QScrollBar:vertical { background: transparent; width: 10px; }
QScrollBar::handle:vertical { background: <muted>; border-radius: 3px; margin: 2px; min-height: 30px; }
QScrollBar:horizontal { background: transparent; height: 10px; }
QScrollBar::handle:horizontal { background: <muted>; border-radius: 3px; margin: 2px; min-width: 30px; }
#classView QScrollBar:vertical { width: 16px; }
#classView QScrollBar::handle:vertical { border-radius: 5px; margin: 3px; }
QScrollBar::add-line, QScrollBar::sub-line { height: 0; width: 0; }
QScrollBar::add-page, QScrollBar::sub-page { background: transparent; }
)");
}

} // namespace windfall::ui
