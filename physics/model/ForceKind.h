#pragma once

#include <optional>
#include <string_view>

namespace windfall::physics {

enum class ForceKind {
    Weight,
    Attraction,
    Applied,
    Drag,
    Spring,
    Tension,
    Pin,
    Motor,
    Normal,
    Friction,
    Rolling,
    Hand
};

/// The kind's name in readings, such as "normal".
std::string_view nameOf(ForceKind kind);
/// Its TRANSLATABLE label.
const char* labelOf(ForceKind kind);
std::optional<ForceKind> forceKindNamed(std::string_view name);

} // namespace windfall::physics
