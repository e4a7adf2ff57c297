#include "app/data/Falls.h"

#include "app/data/CurveFit.h"
#include "app/files/InputError.h"

#include <QCoreApplication>

#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Falls)
};

double rangeOf(const Series& series) {
    if (series.kind != DataKind::Position) {
        return -1;
    }
    const auto [least, greatest] = std::ranges::minmax(series.values);
    return greatest - least;
}

/// Whether most times follow at one interval, as a camera's and a sensor's do.
bool isEvenlyTimed(const std::vector<double>& times) {
    std::vector<double> steps;
    for (std::size_t i = 1; i < times.size(); ++i) {
        steps.push_back(times[i] - times[i - 1]);
    }
    if (steps.empty()) {
        return false;
    }
    std::ranges::sort(steps);
    return steps[steps.size() / 5] > 0.9 * steps[steps.size() * 3 / 4];
}

/// Separate drops all start from rest at 0, so each gives much the same distance over time squared.
bool areSeparateDrops(const Series& series) {
    constexpr double widestRatio = 2;
    std::vector<double> ratios;
    for (std::size_t i = 0; i < series.times.size(); ++i) {
        if (series.times[i] <= 0 || series.values[i] <= 0) {
            return false;
        }
        ratios.push_back(series.values[i] / std::pow(series.times[i], 2));
    }
    const auto [least, greatest] = std::ranges::minmax(ratios);
    return greatest < widestRatio * least || !isEvenlyTimed(series.times);
}

/// The first and last row of the longest way in one direction. A step back of up to `jitter` is noise.
std::pair<std::size_t, std::size_t> longestWay(const std::vector<double>& places, double jitter) {
    std::pair<std::size_t, std::size_t> best{0, 0};
    double longest = 0;
    for (const double sign : {1.0, -1.0}) {
        std::size_t start = 0;
        std::size_t furthest = 0;
        for (std::size_t i = 1; i < places.size(); ++i) {
            if (sign * (places[i] - places[start]) <= 0 || sign * (places[i] - places[furthest]) < -jitter) {
                start = furthest = i;
            } else if (sign * (places[i] - places[furthest]) > 0) {
                furthest = i;
            }
            if (const double way = sign * (places[furthest] - places[start]); way > longest) {
                longest = way;
                best = {start, furthest};
            }
        }
    }
    return best;
}

std::vector<Fall> pointsOfOneFall(const Series& track) {
    const double margin = 0.02 * rangeOf(track);
    auto [first, last] = longestWay(track.values, margin);
    // Near either end, a hand may still hold the ball, or the floor may have stopped it.
    const double top = track.values[first];
    const double bottom = track.values[last];
    const bool endsInFlight =
        last + 1 == track.values.size() && last > 0 && std::abs(track.values[last - 1] - bottom) > margin;
    while (first < last && std::abs(track.values[first] - top) <= margin) {
        ++first;
    }
    while (!endsInFlight && last > first && std::abs(track.values[last] - bottom) <= margin) {
        --last;
    }
    const std::size_t count = last + 1 - first;
    if (count < 4) {
        return {};
    }
    const CurveFit fit = fitCurve(FitShape::Parabola, std::span(track.times).subspan(first, count),
                                  std::span(track.values).subspan(first, count));
    const Estimate& bend = fit.coefficients[2];
    if (!(std::abs(bend.value) > 3 * bend.uncertainty + 1e-9)) {
        throw InputError(
            {}, {},
            Words::tr("These points do not speed up as a falling body does. Is the right column ticked?"));
    }
    const double release = fit.origin - fit.coefficients[1].value / (2 * bend.value);
    std::vector<Fall> falls;
    for (std::size_t i = first; i <= last; ++i) {
        falls.push_back({std::copysign(1.0, bend.value) * (track.values[i] - fit.at(release)),
                         std::abs(track.times[i] - release)});
    }
    return falls;
}

} // namespace

Falls fallsIn(const std::vector<Series>& measured, std::size_t fewest, std::size_t most) {
    const auto widest = std::ranges::max_element(measured, {}, rangeOf);
    if (widest == measured.end() || widest->kind != DataKind::Position) {
        throw InputError({}, {}, Words::tr("Tick a column of positions or heights."));
    }
    Falls found{{}, !areSeparateDrops(*widest)};
    if (found.tracked) {
        found.falls = pointsOfOneFall(*widest);
    }
    // Drops that were repeated come as several runs.
    for (const Series& series : measured) {
        const bool belongs = !found.tracked && series.name == widest->name && areSeparateDrops(series);
        for (std::size_t i = 0; belongs && i < series.times.size(); ++i) {
            found.falls.push_back({series.values[i], series.times[i]});
        }
    }
    const std::size_t count = found.falls.size();
    if (count < fewest) {
        throw InputError({}, {},
                         Words::tr("This needs %1 drops, or as many points of one fall. Found: %2.")
                             .arg(fewest)
                             .arg(count));
    }
    if (count > most) {
        for (std::size_t i = 0; i < most; ++i) {
            found.falls[i] = found.falls[i * (count - 1) / (most - 1)];
        }
        found.falls.resize(most);
    }
    return found;
}

} // namespace windfall::app
