#include "app/stage/ColourRole.h"

namespace windfall::app {

const QStringList& colourRoleNames() {
    static const QStringList names{"position",  "velocity", "acceleration", "applied", "weight", "normal",
                                   "friction",  "drag",     "tension",      "net",     "mass",   "kinetic",
                                   "potential", "thermal",  "total",        "first",   "second"};
    return names;
}

std::optional<ColourRole> colourRoleNamed(const QString& name) {
    const qsizetype index = colourRoleNames().indexOf(name.trimmed().toLower());
    return index < 0 ? std::nullopt : std::optional(static_cast<ColourRole>(index));
}

} // namespace windfall::app
