#pragma once

#include <QStringList>

#include <optional>
#include <vector>

namespace windfall::app {

// Numbers as the window shows them: in the user's locale, with a true minus sign, and never minus zero.

QString fixedFigure(double value, int decimals);
/// With no more digits than the value needs, and at most six that are significant.
QString shortFigure(double value);
/// With enough decimals for a check by hand on values about as big as `scale`, so that its width is steady.
QString steadyFigure(double value, double scale);
/// For a value of unknown scale: two decimals, or fewer for a big one, or three for a small one.
QString liveFigure(double value);
/// The same as steadyFigure() for each. If the last value is the sum of the others, so is its figure: the
/// parts that were nearest to rounding the other way do so.
QStringList figuresThatAddUp(const std::vector<double>& values, double scale);
/// A time in seconds, to the millisecond until it grows long.
QString clockFigure(double seconds);
int decimalsFor(double scale);
QString withUnit(const QString& figure, const QString& unit);

/// Reads a number with either decimal mark, perhaps followed by `unit`.
std::optional<double> readFigure(QString text, const QString& unit);

/// The least of 1, 2 or 5 times a power of ten that is not below `least`.
double roundStep(double least);
/// The multiples of `step` from `from` to `to`.
std::vector<double> multiplesOf(double step, double from, double to);

} // namespace windfall::app
