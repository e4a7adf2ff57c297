#include "app/worker/Overview.h"

#include "app/files/InputError.h"

#include <QDeadlineTimer>

#include <algorithm>

namespace windfall::app {
namespace {

constexpr int frameCount = 40;
constexpr int budgetMilliseconds = 150;

void lookAhead(LiveRun& run, double seconds, std::vector<physics::Frame>& frames) {
    const QDeadlineTimer deadline(budgetMilliseconds);
    frames.push_back(run.simulation().frame());
    try {
        for (int i = 1; i <= frameCount && seconds > 0 && !run.ended() && !deadline.hasExpired(); ++i) {
            run.advanceTo(seconds * i / frameCount);
            frames.push_back(run.simulation().frame());
        }
    } catch (const physics::Error&) {
        return; // Playing reports it, at the instant at which it happens.
    }
}

} // namespace

Overview survey(LiveRun run, const RunPlan& plan) {
    Overview overview;
    for (const QString& name : plan.readings) {
        const Probe probe(run.simulation(), name);
        if (const physics::Quantity* quantity = probe.quantity()) {
            overview.quantities[name] = {translatePhysics(quantity->label.c_str()),
                                         QString::fromStdString(quantity->unit), quantity->slider};
        }
    }
    lookAhead(run, plan.limit ? plan.limit->duration : plan.lookAhead, overview.frames);
    overview.curves.resize(static_cast<std::size_t>(plan.curves.size()));
    for (const Sample& sample : run.takeSamples()) {
        for (std::size_t i = 0; i < sample.values.size(); ++i) {
            physics::Range& range = overview.curves[i];
            if (std::isfinite(sample.values[i])) {
                range = {std::min(range.min, sample.values[i]), std::max(range.max, sample.values[i])};
            }
        }
    }
    return overview;
}

} // namespace windfall::app
