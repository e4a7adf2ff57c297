#pragma once

class QPushButton;

namespace windfall::ui {

class Screen;

/// The menu of themes, text sizes, languages and full screen. Its keys work while `screen` is on show.
QPushButton* makeViewButton(Screen& screen);

/// Applies the theme and the size of text that the user last chose.
void restoreView();

} // namespace windfall::ui
