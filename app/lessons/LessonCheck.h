#pragma once

#include "app/lessons/Lesson.h"

namespace windfall::app {

struct CheckReport {
    int rehearsals = 0;   ///< steps played, counting each set of numbers
    QStringList faults{}; ///< each names the file and the place
};

/// Plays every step through on its simulation, with each set of numbers that pupils can get, up to
/// mostNumberSets. Throws InputError if a file cannot be read, or names what does not exist.
CheckReport checkLesson(const Lesson& lesson);
/// The same for one of its steps.
CheckReport checkStep(const Lesson& lesson, int index);

/// Reads a scene with its stage, and runs it for the length of its time axis. Throws likewise.
CheckReport checkScene(const QString& path);

inline constexpr std::size_t mostNumberSets = 64;

} // namespace windfall::app
