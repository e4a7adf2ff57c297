#pragma once

#include "app/data/ModelFit.h"
#include "physics/fit/LeastSquares.h"

#include <QElapsedTimer>

namespace windfall::app {

using physics::Columns;
using physics::Numbers;

/// Runs a scene with trial settings, and tells how far it is from the measurements.
class Mismatch {
public:
    /// Thrown when the user cancels.
    struct Cancelled : std::exception {};

    Mismatch(physics::Scene scene, std::vector<FreeSetting> settings, const std::vector<FitTarget>& targets,
             std::function<bool(const FitProgress&)> carryOn);

    /// The points that are used.
    [[nodiscard]] const std::vector<FitTarget>& targets() const { return m_targets; }
    [[nodiscard]] std::size_t pointCount() const { return m_points.size(); }
    [[nodiscard]] Numbers withinRange(Numbers values) const;

    /// Simulated less measured, for each target. Throws physics::Error.
    Columns differences(const Numbers& values, std::size_t points);
    /// The same for the first points in order of time, weighted and in one list; huge if the scene cannot
    /// run.
    Numbers residuals(const Numbers& values, std::size_t points);
    /// Central differences of the residuals, or one-sided ones at the end of a range.
    Numbers slope(const Numbers& values, std::size_t setting, std::size_t points);

    /// Weights each target by the scatter of these numbers, so that targets in different units can be added.
    void weighBy(const Columns& deviations);
    /// The fit has come at least this far, from 0 to 1.
    void reach(double fraction);

private:
    struct Point {
        double time;
        std::size_t target;
        double value;
    };

    void report();

    physics::Scene m_scene;
    std::vector<FreeSetting> m_settings;
    std::vector<FitTarget> m_targets;
    std::vector<Point> m_points;
    Numbers m_weights;
    std::function<bool(const FitProgress&)> m_carryOn;
    FitProgress m_progress;
    QElapsedTimer m_sinceReport;
    bool m_approximate = false;
};

} // namespace windfall::app
