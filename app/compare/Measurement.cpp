#include "app/compare/Measurement.h"

#include <algorithm>

namespace windfall::app {
namespace {

/// A time that was shifted and shifted back, or typed, must still find its point.
double slackOf(double time) {
    return std::isfinite(time) ? 1e-12 + 4e-16 * std::abs(time) : 0;
}

} // namespace

QString Measurement::name() const {
    return series->run.isEmpty() ? series->name : QStringLiteral("%1: %2").arg(series->run, series->name);
}

bool Measurement::sharesClockWith(const Measurement& other) const {
    return source == other.source && series->run == other.series->run;
}

std::pair<std::size_t, std::size_t> Measurement::indices(double start, double end) const {
    const std::vector<double>& times = series->times;
    const double low = std::max(from, start - timeShift);
    const double high = std::min(to, end - timeShift);
    const auto first = std::ranges::lower_bound(times, low - slackOf(low));
    const auto last = std::upper_bound(first, times.end(), high + slackOf(high));
    return {static_cast<std::size_t>(first - times.begin()), static_cast<std::size_t>(last - times.begin())};
}

std::size_t Measurement::size() const {
    const auto [first, last] = indices();
    return last - first;
}

std::optional<double> Measurement::valueAt(double when) const {
    const auto [first, last] = indices();
    const auto [after, beyond] = indices(when, when);
    if (after < beyond) {
        return value(beyond - 1);
    }
    if (after <= first || after >= last) {
        return std::nullopt;
    }
    return std::lerp(value(after - 1), value(after),
                     (when - time(after - 1)) / (time(after) - time(after - 1)));
}

Series Measurement::points(double start, double end) const {
    Series part{series->run, series->name, series->kind, series->unit, series->timeUnit, {}, {}};
    const auto [first, last] = indices(start, end);
    part.times.reserve(last - first);
    part.values.reserve(last - first);
    for (std::size_t i = first; i < last; ++i) {
        part.times.push_back(time(i));
        part.values.push_back(value(i));
    }
    return part;
}

std::vector<QPointF> Measurement::outline(double start, double end, int columns) const {
    auto [first, last] = indices(start, end);
    const std::size_t most = 2 * static_cast<std::size_t>(columns);
    std::vector<QPointF> kept;
    kept.reserve(std::min(last - first, most));
    if (last - first <= most) {
        for (std::size_t i = first; i < last; ++i) {
            kept.emplace_back(time(i), value(i));
        }
        return kept;
    }
    for (int column = 1; column <= columns && first < last; ++column) {
        const std::size_t next =
            indices(start, std::lerp(start, end, static_cast<double>(column) / columns)).second;
        double least = HUGE_VAL;
        double greatest = -HUGE_VAL;
        for (std::size_t i = first; i < next; ++i) {
            least = std::min(least, value(i));
            greatest = std::max(greatest, value(i));
        }
        if (next > first) {
            kept.emplace_back(time(first), least);
            kept.emplace_back(time(first), greatest);
            first = next;
        }
    }
    return kept;
}

Measurement measurementOf(Series series) {
    return {std::make_shared<const Series>(std::move(series))};
}

} // namespace windfall::app
