#pragma once

#include <QPointF>
#include <QStringList>

#include <span>

namespace windfall::app {

/// One axis of a graph, as far as words need it.
struct SpokenAxis {
    QString unit;
    double min = 0;
    double max = 1;

    /// With its unit, and as many decimals as the graph shows.
    [[nodiscard]] QString say(double value) const;
};

/// The shape of a curve, from left to right. Of more than `mostLegs` stretches it gives the range, and the
/// latest ones. A curve that doubles back has only its ranges.
QStringList describeCurve(std::span<const QPointF> points, const SpokenAxis& across, const SpokenAxis& up,
                          std::size_t mostLegs);

QString describeAxes(const SpokenAxis& across, const SpokenAxis& up);

} // namespace windfall::app
