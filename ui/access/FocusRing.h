#pragma once

class QWidget;

namespace windfall::ui {

/// For the end of a paint event: outlines a widget that has the focus, unless the pointer was used last.
void paintFocusRing(QWidget& widget);

/// Rings a standard widget that has just taken the focus, if Qt's own drawing would hardly show that.
void lendFocusRing(QWidget& widget);

} // namespace windfall::ui
