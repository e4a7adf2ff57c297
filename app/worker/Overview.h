#pragma once

#include "app/worker/LiveRun.h"

namespace windfall::app {

/// What a control needs to know about its quantity.
struct QuantityInfo {
    QString label; ///< translated, unless it is a parameter's
    QString unit;
    physics::Range slider;
};

/// What is known about a plan before it is played, so that the view and the axes can be steady from the
/// start.
struct Overview {
    std::map<QString, QuantityInfo> quantities; ///< for those readings that are plain names
    std::vector<physics::Frame> frames;         ///< a few, spread over the start of the run
    std::vector<physics::Range> curves;         ///< the least and greatest value of each over that time
};

/// Plays a copy of a fresh run ahead for a moment. A heavy scene is surveyed less far.
Overview survey(LiveRun run, const RunPlan& plan);

} // namespace windfall::app
