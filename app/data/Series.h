#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace windfall::app {

/// What a column of measurements holds. Position, velocity and acceleration are linear.
enum class DataKind { Time, Position, Velocity, Acceleration, Other };

/// One measured quantity over time. Its numbers are finite, and its times do not fall.
struct Series {
    QString run; ///< may be empty
    QString name;
    DataKind kind = DataKind::Other;
    QString unit; ///< empty if none is known
    QString timeUnit;
    std::vector<double> times;
    std::vector<double> values;

    friend bool operator==(const Series&, const Series&) = default;
};

/// "time", "position", "velocity", "acceleration" or "other", for files.
QString kindName(DataKind kind);
QString kindLabel(DataKind kind);

struct DataUnit {
    DataKind kind = DataKind::Other;
    double inSi = 1;
};

/// A unit of time, length, speed or acceleration, in any of its usual spellings.
std::optional<DataUnit> findDataUnit(const QString& text);
/// The units to offer for a kind, the SI one first; none for Other.
QStringList commonUnits(DataKind kind);

/// In seconds and, unless its kind is Other, in SI units. Throws InputError if a unit is missing or unknown.
Series inSiUnits(Series series);

} // namespace windfall::app
