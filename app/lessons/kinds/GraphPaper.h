#pragma once

#include "app/lessons/PreparedStep.h"
#include "app/lessons/Sheet.h"

namespace windfall::app {

// What sketching and matching a graph have in common. All of these throw physics::Error or InputError.

/// One of the stage's graphs against time, as long as the step's run. Its axis is set by fitAxis().
GraphPaper paperOf(const PreparedStep& step, const QString& graphId);
/// Gives the paper a round axis that holds zero and these curves, and turns them from values into traces.
void fitAxis(GraphPaper& paper, std::vector<Trace>& curves);

/// The values of each formula at the columns of a run of `seconds`.
std::vector<Trace> sampleRun(const physics::Scene& scene, const QStringList& formulas, double seconds);

/// "From 1 s to 2.5 s:", for places from 0 to 1.
QString spanWords(const GraphPaper& paper, double from, double to);

} // namespace windfall::app
