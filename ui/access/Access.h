#pragma once

namespace windfall::ui {

/// Gives the program's own widgets their roles and descriptions, and has lessons and replies announced. Call
/// it before any of them is made. A second call does nothing.
void enableAccess();

} // namespace windfall::ui
