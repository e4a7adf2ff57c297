#pragma once

#include "physics/model/Error.h"
#include "physics/run/Simulation.h"
#include "tests/support/Suite.h"

#include <QTest>

namespace windfall::tests {

inline constexpr double g = 9.81;
using physics::pi;

inline double sinDegrees(double angle) {
    return std::sin(angle * physics::radiansPerDegree);
}

inline double cosDegrees(double angle) {
    return std::cos(angle * physics::radiansPerDegree);
}

/// As a JSON string. Qt's moc loses its way in a raw string with an odd number of quotes.
inline std::string inQuotes(const std::string& text) {
    return '"' + text + '"';
}

/// A simulation under test. Each run also fails the test if it is not exact, if its ledger slips, if bodies
/// overlap, or if the single forces do not add up to m·a.
class Experiment {
public:
    using Settings = std::map<std::string, double>;

    /// From the members of a scene file, without the outer braces and the format.
    explicit Experiment(const std::string& members, const Settings& settings = {});

    Experiment& runTo(double time);
    /// Fails the test if the condition does not come true within 100 s.
    Experiment& runUntil(const std::string& condition);
    /// To one part in ten million, or 1e-7 for values below 1.
    Experiment& expect(const std::string& formula, double value, double tolerance = 1e-7);

    [[nodiscard]] double read(const std::string& formula) const;
    [[nodiscard]] physics::Simulation& simulation() { return m_simulation; }

private:
    physics::Simulation m_simulation;
};

/// The message with which a scene is refused, at the start or within `seconds`. Empty if it is not.
QString refusalOf(const std::string& members, double seconds = 0);

} // namespace windfall::tests
