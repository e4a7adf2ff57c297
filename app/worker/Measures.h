#pragma once

#include "app/worker/SampleHistory.h"

#include <cmath>

namespace windfall::app {

/// Picks one quantity out of a sample.
struct Channel {
    std::optional<std::size_t> column{};   ///< none stands for the time
    std::optional<std::size_t> perMetre{}; ///< the column that says how it depends on the zero of height
    double zeroHeight = 0;

    /// NaN in a sample from before the quantity was recorded.
    double operator()(const Sample& sample) const {
        if (!column) {
            return sample.time;
        }
        if (std::max(*column, perMetre.value_or(0)) >= sample.values.size()) {
            return std::nan("");
        }
        return sample.values[*column] - (perMetre ? zeroHeight * sample.values[*perMetre] : 0);
    }
};

// These work on the parabola through the three nearest samples that no jump divides, so they are exact for
// uniform acceleration. At a jump they take the side after it. They give nothing without enough samples.

std::optional<double> valueAt(Samples samples, const Channel& channel, double time);
std::optional<double> slopeAt(Samples samples, const Channel& channel, double time);
/// Between two times, on a graph against `across`. Moving to the left takes area away.
double areaUnder(Samples samples, const Channel& channel, double from, double to, const Channel& across = {});
/// The last time up to `until` at which the quantity passed `level`.
std::optional<double> lastCrossing(Samples samples, const Channel& channel, double level, double until);

/// The units of a slope and of an area on a graph.
QString unitOfSlope(const QString& unit, const QString& across = QStringLiteral("s"));
QString unitOfArea(const QString& unit, const QString& across = QStringLiteral("s"));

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
