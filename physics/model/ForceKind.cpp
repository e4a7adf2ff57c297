#include "physics/model/ForceKind.h"

#include "physics/model/Error.h"

#include <algorithm>
#include <array>

namespace windfall::physics {
namespace {

struct Entry {
    ForceKind kind;
    std::string_view name;
    const char* label;
};

constexpr std::array entries{
    Entry{ForceKind::Weight, "weight", TRANSLATABLE("physics", "Weight")},
    Entry{ForceKind::Attraction, "attraction", TRANSLATABLE("physics", "Gravity")},
    Entry{ForceKind::Applied, "applied", TRANSLATABLE("physics", "Push")},
    Entry{ForceKind::Drag, "drag", TRANSLATABLE("physics", "Drag")},
    Entry{ForceKind::Spring, "spring", TRANSLATABLE("physics", "Spring")},
    Entry{ForceKind::Tension, "tension", TRANSLATABLE("physics", "Tension")},
    Entry{ForceKind::Pin, "pin", TRANSLATABLE("physics", "Pin")},
    Entry{ForceKind::Motor, "motor", TRANSLATABLE("physics", "Motor")},
    Entry{ForceKind::Normal, "normal", TRANSLATABLE("physics", "Normal")},
    Entry{ForceKind::Friction, "friction", TRANSLATABLE("physics", "Friction")},
    Entry{ForceKind::Rolling, "rolling", TRANSLATABLE("physics", "Rolling resistance")},
    Entry{ForceKind::Hand, "hand", TRANSLATABLE("physics", "Your hand")},
};

} // namespace

std::string_view nameOf(ForceKind kind) {
    return std::ranges::find(entries, kind, &Entry::kind)->name;
}

const char* labelOf(ForceKind kind) {
    return std::ranges::find(entries, kind, &Entry::kind)->label;
}

std::optional<ForceKind> forceKindNamed(std::string_view name) {
    for (const Entry& entry : entries) {
        if (entry.name == name) {
            return entry.kind;
        }
    }
    return std::nullopt;
}

} // namespace windfall::physics
