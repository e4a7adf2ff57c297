#pragma once

#include "physics/run/Frame.h"

#include <QString>

#include <map>
#include <optional>

namespace windfall::app {

struct Script;

struct Sample {
    double time = 0;
    std::vector<double> values; ///< in the order of RunPlan::curves, as far as they were recorded then

    friend bool operator==(const Sample&, const Sample&) = default;
};

/// An instant worth jumping to.
struct RunEvent {
    enum class Kind { Impact, Top, Slip, Stop, Change };

    double time = 0;
    Kind kind = Kind::Change;
    QString body{};
    physics::Vec2 velocity{}; ///< just before it
};

using Readings = std::map<QString, double>;

/// All that the window learns about a run at one instant.
struct Snapshot {
    int plan = 0;         ///< counts the plans loaded
    int run = 0;          ///< changes whenever the run starts afresh
    int commandsDone = 0; ///< counts the commands dealt with
    physics::Frame frame;
    Readings readings;
    double reached = 0;          ///< the run is known up to this time; later than the frame after a rewind
    std::optional<double> cutAt; ///< a new future began here, so later samples no longer hold
    std::vector<Sample> samples; ///< all since the last snapshot of this run
    std::shared_ptr<const std::vector<Sample>> future; ///< what will follow `reached`, or null
    std::size_t columns = 0;                           ///< the values in each sample from now on
    std::shared_ptr<const Script> script;
    std::vector<RunEvent> events;
    bool playing = false;
    bool ended = false;   ///< at its limit, or unable to go on
    bool limited = false; ///< it will stop at the plan's limit
    QString problem;      ///< why a command was refused or the run cannot go on
};

} // namespace windfall::app
