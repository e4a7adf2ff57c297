#pragma once

#include "physics/model/Property.h"

#include <QPolygonF>

namespace windfall::ui {

using physics::Range;

struct Axis {
    double min = 0;
    double max = 1;
    double step = 1; ///< between ticks

    [[nodiscard]] double span() const { return max - min; }
    [[nodiscard]] double largest() const { return std::max(std::abs(min), std::abs(max)); }
    friend bool operator==(const Axis&, const Axis&) = default;
};

/// Stretches a range to hold a value, if it is a number.
void widen(Range& range, double value);

/// An axis with round ends that covers `range`, in about `intervals` steps.
Axis roundAxis(Range range, double intervals);
/// Keeps `current` while it covers the range and is not mostly empty, so that it does not twitch.
Axis steadyAxis(const Axis& current, Range range, double intervals);

/// Drops the points that lie within a quarter of a pixel of the line through the rest (Douglas and Peucker).
/// `pixels` is how many of them one unit of x and of y is worth.
QPolygonF simplified(const QPolygonF& points, QPointF pixels);

} // namespace windfall::ui
