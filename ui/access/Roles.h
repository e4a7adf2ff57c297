#pragma once

namespace windfall::ui {

/// Tells Qt what the widgets that paint themselves are, and where their descriptions and values come from.
void installRoles();

} // namespace windfall::ui
