#pragma once

#include "app/lessons/Setup.h"
#include "app/lessons/Verdict.h"
#include "physics/run/Simulation.h"

namespace windfall::app {

/// What to simulate and what to report. Formulas are names of quantities, or expressions.
struct RunPlan {
    QString file; ///< for messages
    physics::Scene scene;
    std::optional<RunLimit> limit;
    QStringList curves;   ///< formulas sampled for the graphs
    QStringList readings; ///< formulas evaluated for each snapshot
    /// For each formula that counts from the zero of height, the curve that says how it depends on it.
    std::map<QString, QString> perMetre;
    QStringList watched;           ///< the bodies whose events are noted
    double samplesPerSecond = 100; ///< of simulated time
    double lookAhead = 0;          ///< s; how far a run with no limit is surveyed and previewed
    double pace = 1;               ///< simulated seconds in one real second, at normal speed
    /// Called on the worker's thread whenever a run reaches its limit.
    std::function<Verdict(const physics::Simulation&)> judge;
};

} // namespace windfall::app
