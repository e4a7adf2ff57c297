#pragma once

#include <QStringList>

#include <set>

namespace windfall::ui {

/// What can be switched on and off on the stage. The first four are in the order of app::ArrowKind.
enum class Overlay {
    Velocity,
    Acceleration,
    Forces,
    Net,
    AlongAxes,
    AlongSlope,
    Pairs,
    Diagram,
    Trails,
    Strobe,
    CentreOfMass,
    Grid,
    Constants,
    Tape,
    Protractor,
    Stopwatch,
    LightGates,
    ZeroOfHeight,
};

struct StageOptions {
    std::set<Overlay> overlays{};
    QStringList readouts{};
    QString seenFrom{};  ///< a body that the camera is fixed to
    bool grab = false;   ///< bodies may be picked up
    bool notices = true; ///< events and warnings are told

    [[nodiscard]] bool shows(Overlay overlay) const { return overlays.contains(overlay); }
};

} // namespace windfall::ui
