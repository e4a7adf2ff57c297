#include "app/access/Legs.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace windfall::app {
namespace {

using Course = Leg::Course;
using Points = std::span<const QPointF>;

constexpr double leastChange = 0.002; ///< of the axis
constexpr double leastPause = 0.03;   ///< of the curve's width

/// The points from `first` to `last`, both included.
struct Run {
    Course course;
    std::size_t first;
    std::size_t last;
};

void extend(std::vector<Run>& runs, const Run& next) {
    if (!runs.empty() && runs.back().course == next.course) {
        runs.back().last = next.last;
    } else {
        runs.push_back(next);
    }
}

std::vector<Run> runsOf(Points points, double height) {
    const double leastSlope = leastChange * height / (points.back().x() - points.front().x());
    std::vector<Run> runs;
    for (std::size_t i = 1; i < points.size(); ++i) {
        const QPointF step = points[i] - points[i - 1];
        if (step.x() > 0) {
            const Course sloping = step.y() > 0 ? Course::Rising : Course::Falling;
            extend(runs, {std::abs(step.y()) > leastSlope * step.x() ? sloping : Course::Flat, i - 1, i});
        } else if (std::abs(step.y()) > leastChange * height) {
            extend(runs, {Course::Jump, i - 1, i});
        }
    }
    return runs;
}

std::vector<Run> withoutRipples(const std::vector<Run>& runs, Points points, double height) {
    std::vector<Run> kept;
    for (Run run : runs) {
        if (std::abs(points[run.last].y() - points[run.first].y()) <= leastChange * height) {
            run.course = Course::Flat;
        }
        extend(kept, run);
    }
    return kept;
}

/// The top of a smooth hump is level for a moment. Its two sides share that out, and meet at the top.
std::vector<Run> withoutPauses(std::vector<Run> runs, Points points) {
    const double shortest = leastPause * (points.back().x() - points.front().x());
    const auto slopes = [](const Run& run) {
        return run.course == Course::Rising || run.course == Course::Falling;
    };
    std::vector<Run> kept;
    for (std::size_t i = 0; i < runs.size(); ++i) {
        const Run run = runs[i];
        const bool slopesBefore = !kept.empty() && slopes(kept.back());
        const bool slopesAfter = i + 1 < runs.size() && slopes(runs[i + 1]);
        if (run.course != Course::Flat || points[run.last].x() - points[run.first].x() >= shortest ||
            !(slopesBefore || slopesAfter)) {
            extend(kept, run);
            continue;
        }
        std::size_t meeting = slopesBefore ? run.last : run.first;
        if (slopesBefore && slopesAfter) {
            meeting = (run.first + run.last) / 2;
        }
        if (slopesBefore) {
            kept.back().last = meeting;
        }
        if (slopesAfter) {
            runs[i + 1].first = meeting;
        }
    }
    return kept;
}

/// By the slopes of its four quarters.
Leg::Bend bendOf(Points points) {
    constexpr std::size_t parts = 4;
    constexpr double evenness = 0.02;
    if (points.size() <= parts) {
        return Leg::Bend::Mixed;
    }
    std::array<double, parts> slopes{};
    for (std::size_t part = 0; part < parts; ++part) {
        const QPointF step =
            points[(points.size() - 1) * (part + 1) / parts] - points[(points.size() - 1) * part / parts];
        slopes.at(part) = step.x() > 0 ? std::abs(step.y() / step.x()) : 0;
    }
    const auto [least, most] = std::ranges::minmax(slopes);
    if (most - least <= evenness * most) {
        return Leg::Bend::Straight;
    }
    // Two straight pieces with a corner between them are no curve.
    const auto always = [&slopes](double sign) {
        return std::ranges::adjacent_find(slopes, [sign](double before, double after) {
                   return sign * (after - before) <= 1e-3 * std::max(before, after);
               }) == slopes.end();
    };
    if (always(1)) {
        return Leg::Bend::Steepening;
    }
    return always(-1) ? Leg::Bend::Levelling : Leg::Bend::Mixed;
}

} // namespace

std::vector<Leg> legsOf(Points points, double height) {
    if (points.size() < 2 || points.back().x() <= points.front().x()) {
        return {};
    }
    const std::vector<Run> runs =
        withoutPauses(withoutRipples(runsOf(points, height), points, height), points);
    std::vector<Leg> legs;
    legs.reserve(runs.size());
    for (const Run& run : runs) {
        legs.push_back({run.course, bendOf(points.subspan(run.first, run.last - run.first + 1)),
                        points[run.first], points[run.last]});
    }
    return legs;
}

} // namespace windfall::app
