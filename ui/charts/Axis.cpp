#include "ui/charts/Axis.h"

#include "app/stage/Figures.h"

#include <algorithm>

namespace windfall::ui {

void widen(Range& range, double value) {
    if (std::isfinite(value)) {
        range = {std::min(range.min, value), std::max(range.max, value)};
    }
}

Axis roundAxis(Range range, double intervals) {
    constexpr double noise = 1e-9;
    if (range.max - range.min < noise) {
        range.max = range.min + 1;
    }
    const double step = app::roundStep((range.max - range.min) / std::max(intervals, 2.0));
    // A curve may pass the end by a hair, or rounding error at zero would add a whole step.
    constexpr double hair = 0.02;
    return {step * std::floor(range.min / step + hair), step * std::ceil(range.max / step - hair), step};
}

Axis steadyAxis(const Axis& current, Range range, double intervals) {
    const Axis wanted = roundAxis(range, intervals);
    const bool covers = current.min <= wanted.min && current.max >= wanted.max;
    return covers && wanted.span() > 0.55 * current.span() ? current : wanted;
}

QPolygonF simplified(const QPolygonF& points, QPointF pixels) {
    constexpr double tolerance = 0.25;
    if (points.size() < 3) {
        return points;
    }
    const auto inPixels = [&](QPointF vector) {
        return QPointF(vector.x() * pixels.x(), vector.y() * pixels.y());
    };
    QPolygonF kept{points.first()};
    qsizetype first = 0;
    std::vector<qsizetype> ends{points.size() - 1};
    while (!ends.empty()) {
        const QPointF chord = inPixels(points[ends.back()] - points[first]);
        const double chordSquared = std::max(QPointF::dotProduct(chord, chord), 1e-12);
        qsizetype farthest = 0;
        double most = tolerance * tolerance;
        for (qsizetype i = first + 1; i < ends.back(); ++i) {
            const QPointF point = inPixels(points[i] - points[first]);
            const QPointF gap =
                point - chord * std::clamp(QPointF::dotProduct(point, chord) / chordSquared, 0.0, 1.0);
            if (const double squared = QPointF::dotProduct(gap, gap); squared > most) {
                most = squared;
                farthest = i;
            }
        }
        if (farthest > 0) {
            ends.push_back(farthest);
        } else {
            first = ends.back();
            ends.pop_back();
            kept << points[first];
        }
    }
    return kept;
}

} // namespace windfall::ui
