#pragma once

#include "app/worker/SampleHistory.h"

namespace windfall::app {

/// Picks one quantity out of a sample.
struct Channel {
    std::optional<std::size_t> column{};   ///< none stands for the time
    std::optional<std::size_t> perMetre{}; ///< the column that says how it depends on the zero of height
    double zeroHeight = 0;

    double operator()(const Sample& sample) const {
        const double shift = perMetre ? zeroHeight * sample.values[*perMetre] : 0;
        return column ? sample.values[*column] - shift : sample.time;
    }
};

// These work on the parabola through the three nearest samples that no jump divides, so they are exact for
// uniform acceleration. At a jump they take the side after it. They give nothing without enough samples.

std::optional<double> valueAt(Samples samples, const Channel& channel, double time);
std::optional<double> slopeAt(Samples samples, const Channel& channel, double time);
double areaUnder(Samples samples, const Channel& channel, double from, double to);
/// The last time up to `until` at which the quantity passed `level`.
std::optional<double> lastCrossing(Samples samples, const Channel& channel, double level, double until);

/// The units of a slope and of an area on a graph against time.
QString unitOfSlope(const QString& unit);
QString unitOfArea(const QString& unit);

/// It counts simulated time, so it follows a rewind and ignores the playback speed.
class Stopwatch {
public:
    [[nodiscard]] double reading(double time) const;
    [[nodiscard]] bool isRunning(double time) const;
    /// Starts or stops it, and forgets what was done to it after `time`.
    void press(double time);
    void reset() { m_presses.clear(); }

private:
    std::vector<double> m_presses; ///< starts and stops in turn
};

} // namespace windfall::app
