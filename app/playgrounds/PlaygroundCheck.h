#pragma once

#include "app/lessons/LessonCheck.h"
#include "app/playgrounds/Playground.h"

namespace windfall::app {

/// Runs a playground as it opens, with each preset, with each slider at each end, and from random launches.
/// Every run must finish exactly, with its energy accounted for. `list` is the file to blame for a preset or
/// a launch that the scene refuses. Throws InputError.
CheckReport checkPlayground(const Playground& playground, const QString& list);

} // namespace windfall::app
