#include "physics/model/Surface.h"

#include <algorithm>
#include <cmath>

namespace windfall::physics {
namespace {

double mixOne(std::optional<double> a, std::optional<double> b) {
    if (a && b && *a != *b) {
        return std::sqrt(*a * *b);
    }
    return a.value_or(b.value_or(0));
}

} // namespace

Surface mix(const Material& a, const Material& b) {
    const double kinetic = mixOne(a.kineticFriction, b.kineticFriction);
    return {.restitution = mixOne(a.restitution, b.restitution),
            .kineticFriction = kinetic,
            .staticFriction = std::max(kinetic, mixOne(a.staticFriction, b.staticFriction)),
            .rollingResistance = mixOne(a.rollingResistance, b.rollingResistance)};
}

} // namespace windfall::physics
