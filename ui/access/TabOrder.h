#pragma once

#include <QWidgetList>

namespace windfall::ui {

/// A widget and all within it, hidden ones too, in the order in which its layouts are read.
QWidgetList inReadingOrder(QWidget& root);

bool isTabStop(const QWidget* widget);

/// Moves the focus to the next control in reading order, or to the one before. Qt's own order is that in
/// which the widgets were made, which a step's boards, sliders and graphs upset. Returns false if there is no
/// control.
bool moveFocus(QWidget& window, bool forwards);

} // namespace windfall::ui
