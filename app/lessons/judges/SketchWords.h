#pragma once

#include "app/lessons/judges/SketchJudge.h"

namespace windfall::app {

/// What is wrong with a sketch, in a sentence or two that do not give the right shape away.
QString describeFault(const SketchTruth& truth, SketchFault fault);
/// The shape of the real curve in one part, in a sentence.
QString describeTruth(const SketchTruth& truth, int part);

} // namespace windfall::app
