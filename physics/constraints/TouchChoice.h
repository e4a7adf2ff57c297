#pragma once

#include "physics/constraints/Constraint.h"

namespace windfall::physics {

/// A touch is sought down to this many tolerances inside a surface. Deeper than that, it lies behind it.
inline constexpr double deepestTouch = 20;

/// Whether a touch is between the features' real parts, and not their continuations or a distant stretch of
/// a track. `coarse` is for impulse steps, in which bodies turn a little between looks.
bool isReal(const Model& model, const Contacts& contacts, const Touch& touch, double tolerance,
            bool coarse = false);

/// Remembers which stretch of a track the touch is on, if one of its bodies is a track.
void notePlaceOnTrack(const Model& model, const Touch& touch, Contacts& contacts);

/// The touches of a rigid pair that restrict its motion: those in contact or, for an impulse step that lasts
/// `step` seconds, those within `distance`. It notes in `contacts` what it passes over, and places on tracks.
std::vector<Touch> chooseTouches(const Model& model, const Instant& instant, BodyPair pair, double distance,
                                 double step, const Contacts& previous, Contacts& contacts);

} // namespace windfall::physics
