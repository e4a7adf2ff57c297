#pragma once

#include "app/paper/PaperStep.h"
#include "ui/charts/StillGraph.h"

namespace windfall::ui {

// The graphs of a lesson's steps, for paper.

/// With the curves that are given, and `drawn` over them.
StillGraph graphOf(const app::SketchSheet& sheet, const app::Trace& drawn);
/// With the target, and `run` over it.
StillGraph graphOf(const app::MatchSheet& sheet, const app::Trace& run);
/// Without trials, it is squared paper with no numbers.
StillGraph graphOf(const app::TrialPlan& plan, const app::Notebook& notebook);
StillGraph graphOf(const app::RunGraph& run, bool withCurves);

} // namespace windfall::ui
