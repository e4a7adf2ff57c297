#pragma once

#include "physics/run/Frame.h"

#include <QStringList>

namespace windfall::app {

// Whole sentences about one thing. Its name stands before a colon, so that no language needs its article,
// gender or number.

/// What counts as no motion, and whether there is an "up".
struct MotionScale {
    double seconds = 5;   ///< a change that would not show in this time is none
    bool isRough = false; ///< the fast solver leaves bodies trembling
    bool hasTop = false;  ///< gravity pulls down the picture, and the run has begun

    [[nodiscard]] bool isStill(physics::Vec2 velocity) const;
};

/// "Crate: speeds up to the right, at 6.00 m/s."
QStringList describeMotion(const QString& name, const physics::BodyFrame& body, const MotionScale& scale);
/// Only what anyone can see without instruments: "Crate: moves to the right." It may be empty.
QStringList describeOutline(const QString& name, const physics::BodyFrame& body, const MotionScale& scale);
/// For something whose acceleration is not known.
QStringList describeDrift(const QString& name, physics::Vec2 velocity, const MotionScale& scale);
/// "Push 90 N: points to the right." An arrow of no length has only its name.
QString describeArrow(const QString& name, physics::Vec2 vector);

} // namespace windfall::app
