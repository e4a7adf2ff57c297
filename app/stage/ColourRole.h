#pragma once

#include <QStringList>

#include <optional>

namespace windfall::app {

/// What a colour stands for. A quantity has the same colour in arrows, sliders, graphs and text.
enum class ColourRole {
    Position,
    Velocity,
    Acceleration,
    Applied,
    Weight,
    Normal,
    Friction,
    Drag,
    Tension,
    Net,
    Mass,
    Kinetic,
    Potential,
    Thermal,
    Total,
    First,
    Second,
};

/// The names used in files, in the order of the enumeration.
const QStringList& colourRoleNames();
std::optional<ColourRole> colourRoleNamed(const QString& name);

} // namespace windfall::app
