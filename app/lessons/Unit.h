#pragma once

#include <QString>

#include <array>
#include <optional>

namespace windfall::app {

struct Unit {
    double factor = 1;              ///< its size in SI units
    std::array<int, 4> dimension{}; ///< the powers of length, mass, time and angle
};

/// Reads a unit as pupils write it: m/s², m/s^2, m/s2, ms-2, m/s/s, N/kg, kph, "metres per second".
/// Empty text is a pure number.
std::optional<Unit> parseUnit(const QString& text);

} // namespace windfall::app
