#pragma once

class QPushButton;
class QWidget;

namespace windfall::ui {

/// The menu of themes and full screen. Its key works while `screen` is on show.
QPushButton* makeViewButton(QWidget& screen);

/// Applies the theme that the user last chose.
void restoreTheme();

} // namespace windfall::ui
