#pragma once

#include "app/data/Series.h"

#include <QPointF>

#include <cmath>
#include <memory>

namespace windfall::app {

/// A measured series as it is laid over a run. The series itself never changes, so a copy costs little.
/// Its points are those that are left after trimming, with the flip and the shifts applied.
struct Measurement {
    std::shared_ptr<const Series> series; ///< in SI units, with at least one point
    QString source{};                     ///< the file that it came from
    QString quantity{};                   ///< the scene's formula that it is compared with; may be empty
    double from = -HUGE_VAL;              ///< s on the series' own clock; earlier points are trimmed off
    double to = HUGE_VAL;
    double timeShift = 0; ///< s, added to each time
    double zeroShift = 0; ///< added to each value, after the flip
    bool flipped = false;

    /// "Run 2: Position".
    [[nodiscard]] QString name() const;
    /// Whether the two were recorded together.
    [[nodiscard]] bool sharesClockWith(const Measurement& other) const;

    /// The indices in the series of the first point from `start` on, and of the first after `end`.
    [[nodiscard]] std::pair<std::size_t, std::size_t> indices(double start = -HUGE_VAL,
                                                              double end = HUGE_VAL) const;
    [[nodiscard]] std::size_t size() const;
    [[nodiscard]] double time(std::size_t index) const { return series->times[index] + timeShift; }
    [[nodiscard]] double value(std::size_t index) const {
        return (flipped ? -series->values[index] : series->values[index]) + zeroShift;
    }
    /// These two need a point.
    [[nodiscard]] double firstTime() const { return time(indices().first); }
    [[nodiscard]] double lastTime() const { return time(indices().second - 1); }

    /// On the straight line between the points on each side; nothing before the first or after the last.
    [[nodiscard]] std::optional<double> valueAt(double when) const;
    /// The points between two times, as a series of their own.
    [[nodiscard]] Series points(double start = -HUGE_VAL, double end = HUGE_VAL) const;
    /// The points between two times if there are at most two for each column. Otherwise the least and then
    /// the greatest value in each column that has any, both at the time of its first point.
    [[nodiscard]] std::vector<QPointF> outline(double start, double end, int columns) const;

    friend bool operator==(const Measurement&, const Measurement&) = default;
};

using Measurements = std::vector<Measurement>;

inline constexpr std::size_t mostMeasurements = 50;
/// Beyond these, a value or a time in seconds is not one that a scene can have.
inline constexpr double largestMeasured = 1e40;
inline constexpr double latestMeasured = 1e13;

/// A measurement that is just this series.
Measurement measurementOf(Series series);

} // namespace windfall::app
