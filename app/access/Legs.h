#pragma once

#include <QPointF>

#include <span>
#include <vector>

namespace windfall::app {

/// A stretch of a curve that does one thing.
struct Leg {
    enum class Course { Flat, Rising, Falling, Jump };
    enum class Bend { Straight, Steepening, Levelling, Mixed };

    Course course = Course::Flat;
    Bend bend = Bend::Straight;
    QPointF from;
    QPointF to;
};

/// Cuts a curve where it turns, levels out or jumps. The points are in order of x, and two with one x are the
/// sides of a jump. `height` is the length of the upright axis: what would not show on it is ignored.
std::vector<Leg> legsOf(std::span<const QPointF> points, double height);

} // namespace windfall::app
