#pragma once

#include "app/stage/StageSpec.h"
#include "physics/run/Frame.h"

namespace windfall::app {

/// How much a description may give away.
enum class Disclosure {
    Names,   ///< only what is on the stage
    Outline, ///< also which way each thing moves
    All,
};

/// How an instant is being looked at.
struct Outlook {
    Disclosure disclosure = Disclosure::All;
    QString seenFrom{};     ///< the body that the camera is fixed to, or empty
    QString subject{};      ///< a body that the user has chosen, or empty
    double gravity = 0;     ///< m/s², downwards
    bool fromAbove = false; ///< the picture is a plan
};

/// Sentences about the few bodies that matter most, and a count of the rest.
QStringList describeStage(const StageSpec& stage, const physics::Frame& frame, const Outlook& outlook);

} // namespace windfall::app
