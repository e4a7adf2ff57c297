#include "app/lessons/Sheet.h"

#include <algorithm>

namespace windfall::app {

ForceName ForceSheet::named(const QString& id) const {
    const auto found = std::ranges::find(names, id, &ForceName::id);
    return found == names.end() ? ForceName{id, {}, {}} : *found;
}

} // namespace windfall::app
