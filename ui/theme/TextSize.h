#pragma once

#include <array>

namespace windfall::ui {

/// The sizes of text that the user can choose, in percent.
inline constexpr std::array textSizes{100, 125, 150, 175, 200};

[[nodiscard]] int textSize();

/// Magnifies all that every window shows, as a browser does, so that painted words and the room for them grow
/// together. Each window keeps its place and its size on the screen. `percent` is one of textSizes.
void setTextSize(int percent);

} // namespace windfall::ui
