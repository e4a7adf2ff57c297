#pragma once

class QWidget;

namespace windfall::ui {

class Lab;

// For a screen that takes the place of one of its own kind.

/// Copies what is typed or ticked in the named fields of `old` to those of the same names.
void copyEntries(const QWidget& old, QWidget& fresh);

/// Once `fresh` has opened, it gets the sliders' values and the stage's options that `old` has now.
void copySetUp(Lab& old, Lab& fresh);

} // namespace windfall::ui
