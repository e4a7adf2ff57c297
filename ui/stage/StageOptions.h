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
    LevelGates,
    // Of soft bodies, in the order of app::softViewNames().
    Vertices,
    Constraints,
    Tension,
};

struct StageOptions {
    std::set<Overlay> overlays{};
    QStringList readouts{};
    QString seenFrom{};  ///< a body that the camera is fixed to
    bool grab = false;   ///< bodies may be picked up
    bool notices = true; ///< events and warnings are told
    QString subject{};   ///< the body of the diagram and the gates, if it is not the first leading one

    [[nodiscard]] bool shows(Overlay overlay) const { return overlays.contains(overlay); }
    [[nodiscard]] bool hasGates() const { return shows(Overlay::LightGates) || shows(Overlay::LevelGates); }
    [[nodiscard]] bool needsSubject() const { return hasGates() || shows(Overlay::Diagram); }
};

} // namespace windfall::ui
