#include "app/compare/Ghosts.h"

#include "app/compare/Comparison.h"
#include "app/worker/Experiment.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::BodyFrame;
using physics::Vec2;
using Tied = Comparison::Tied;

constexpr std::size_t mostTrailPoints = 40;

/// The measurements that place one ghost, each along its own direction.
using Group = std::vector<const Tied*>;

BodyFrame motionNow(const Experiment& experiment, const Tied& tied) {
    const BodyFrame& body = experiment.snapshot().frame.bodies[tied.formula.bodyIndex()];
    BodyFrame motion;
    motion.position = body.position;
    motion.velocity = body.velocity;
    return motion;
}

Vec2 directionOf(const Tied& tied, const BodyFrame& motion) {
    return tied.formula.gradient(motion, tied.travel.series ? &BodyFrame::velocity : &BodyFrame::position);
}

std::optional<Vec2> simulatedAt(const Experiment& experiment, const Tied& tied, double time) {
    if (time == experiment.time()) {
        return motionNow(experiment, tied).position;
    }
    const auto read = [&](const char* axis) {
        const Channel channel{experiment.column(tied.formula.body() + axis)};
        return channel.column ? valueAt(experiment.history().samples(), channel, time) : std::nullopt;
    };
    const std::optional<double> x = read(".x");
    const std::optional<double> y = read(".y");
    return x && y ? std::optional(Vec2{*x, *y}) : std::nullopt;
}

/// How much more was measured than the body's motion gives; for a velocity, how much farther it has led.
std::optional<double> excessOf(const Experiment& experiment, const Tied& tied, const BodyFrame& motion,
                               double time) {
    if (!tied.travel.series) {
        const std::optional<double> value = tied.measurement.valueAt(time);
        return value ? std::optional(*value - tied.formula.valueFor(motion)) : std::nullopt;
    }
    const double start = std::max(0.0, tied.travel.firstTime());
    const std::optional<Vec2> from = simulatedAt(experiment, tied, start);
    const std::optional<double> before = tied.travel.valueAt(start);
    const std::optional<double> after = tied.travel.valueAt(time);
    if (!from || !before || !after) {
        return std::nullopt;
    }
    return *after - *before - dot(directionOf(tied, motion), motion.position - *from);
}

std::optional<Vec2> placeAt(const Experiment& experiment, const Group& group, double time) {
    const std::optional<Vec2> simulated = simulatedAt(experiment, *group.front(), time);
    if (!simulated) {
        return std::nullopt;
    }
    BodyFrame motion = motionNow(experiment, *group.front());
    motion.position = *simulated;
    bool isMeasured = false;
    for (const Tied* tied : group) {
        if (const std::optional<double> excess = excessOf(experiment, *tied, motion, time)) {
            const Vec2 way = directionOf(*tied, motion);
            motion.position += *excess / dot(way, way) * way;
            isMeasured = true;
        }
    }
    return isMeasured && std::isfinite(motion.position.x + motion.position.y) ? std::optional(motion.position)
                                                                              : std::nullopt;
}

/// Positions come first. A velocity along a direction that they cover adds nothing.
std::vector<Group> groupsOf(const Experiment& experiment) {
    std::vector<Group> groups;
    for (const DataKind kind : {DataKind::Position, DataKind::Velocity}) {
        for (const Tied& tied : experiment.comparison().shown()) {
            if (tied.measurement.series->kind != kind || tied.formula.body().isEmpty()) {
                continue;
            }
            const BodyFrame motion = motionNow(experiment, tied);
            const Vec2 way = directionOf(tied, motion);
            if (!(dot(way, way) > 1e-12)) {
                continue;
            }
            const auto isAlong = [&](const Tied* other) {
                const Vec2 theirs = directionOf(*other, motion);
                return std::pow(dot(way, theirs), 2) > 0.5 * dot(way, way) * dot(theirs, theirs);
            };
            const auto own = std::ranges::find_if(groups, [&](const Group& group) {
                return group.front()->formula.body() == tied.formula.body() &&
                       group.front()->measurement.sharesClockWith(tied.measurement);
            });
            if (own != groups.end() && std::ranges::none_of(*own, isAlong)) {
                own->push_back(&tied);
            } else if (own == groups.end() || kind == DataKind::Position) {
                groups.push_back({&tied});
            }
        }
    }
    return groups;
}

} // namespace

std::vector<Ghost> ghostsOf(const Experiment& experiment) {
    std::vector<Ghost> ghosts;
    for (const Group& group : groupsOf(experiment)) {
        const Measurement& leading = group.front()->measurement;
        const double time = std::min(experiment.time(), leading.lastTime());
        const std::optional<Vec2> position = placeAt(experiment, group, time);
        if (!position) {
            continue;
        }
        Ghost ghost{group.front()->formula.bodyIndex(), group.front()->index, *position,
                    time < experiment.time()};
        const auto [first, last] = leading.indices(0, time);
        for (std::size_t i = first; i < last; i += 1 + (leading.size() - 1) / mostTrailPoints) {
            if (const std::optional<Vec2> point = placeAt(experiment, group, leading.time(i))) {
                ghost.trail.push_back(*point);
            }
        }
        ghosts.push_back(std::move(ghost));
    }
    return ghosts;
}

} // namespace windfall::app
