#pragma once

#include <optional>

namespace windfall::physics {

/// The coefficients of a pair of bodies.
struct Surface {
    double restitution = 0;
    double kineticFriction = 0;
    double staticFriction = 0; ///< never less than the kinetic one
    double rollingResistance = 0;
    double stiffness = 0; ///< N/m
    double damping = 0;   ///< N·s/m
    bool held = false;    ///< to a track, like a coaster
    bool collides = true;

    [[nodiscard]] bool isBumper() const { return stiffness > 0; }
};

/// The coefficients that one body states.
struct Material {
    std::optional<double> restitution{};
    std::optional<double> kineticFriction{};
    std::optional<double> staticFriction{};
    std::optional<double> rollingResistance{};

    friend bool operator==(const Material&, const Material&) = default;
};

/// The geometric mean where both state a value, the one value where one does, and otherwise 0.
Surface mix(const Material& a, const Material& b);

} // namespace windfall::physics
