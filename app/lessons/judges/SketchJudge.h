#pragma once

#include "app/lessons/judges/Stretch.h"

#include <QStringList>

namespace windfall::app {

/// What a sketch does that the real curve does not. See docs/lesson-steps.md.
enum class Shape {
    Flat,
    Rising,
    Falling,
    Hump,
    Dip,
    Straight,
    Steepening,
    Levelling,
    Sign,
    Zero,
    NotZero,
    TooHigh,
    TooLow,
    Path,
};

/// The names used in files, in the order of the enumeration.
const QStringList& shapeNames();

/// All that a sketch is judged against.
struct SketchTruth {
    Trace curve;
    std::vector<double> cuts{};  ///< the marks' places
    std::vector<Trace> givens{}; ///< curves that the pupil can see
    Trace path{};                ///< the body's height, or empty
};

struct SketchFault {
    Shape shape = Shape::Flat;
    int part = 0; ///< counting from 0

    friend bool operator==(const SketchFault&, const SketchFault&) = default;
};

/// Every way in which a whole sketch differs in shape, the most telling first. None means that it is right.
std::vector<SketchFault> sketchFaults(const SketchTruth& truth, const Trace& sketch);

/// Flat, Rising, Falling, Hump or Dip.
Shape trendOf(const Stretch& stretch);
/// Straight, Steepening or Levelling, for a stretch that rises or falls.
Shape bendOf(const Stretch& stretch);

} // namespace windfall::app
