#pragma once

#include "app/files/SceneFile.h"
#include "app/stage/StageSpec.h"
#include "app/worker/RunPlan.h"

namespace windfall::app {

/// A scene, and how it is to be shown and run.
struct Apparatus {
    SceneFile scene;
    StageSpec stage;
    std::optional<RunLimit> limit{};
    QStringList controls{}; ///< the quantities and formulas that the controls show
    std::function<Verdict(const physics::Simulation&)> judge{};
};

RunPlan planOf(const Apparatus& apparatus);
/// Adds a formula to a plan's curves and readings, unless it is there.
void addCurve(RunPlan& plan, const StageSpec& stage, const QString& formula,
              std::optional<ColourRole> colour = {});

} // namespace windfall::app
