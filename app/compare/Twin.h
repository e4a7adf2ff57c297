#pragma once

#include "app/data/Series.h"
#include "physics/model/Scene.h"

#include <functional>

namespace windfall::app {

/// The simulated counterpart of a measured series: a quantity of a scene that runs from its start, untouched.
struct Twin {
    physics::Scene scene;
    QString formula;
    QString body{};  ///< whose motion the formula reads; may be empty
    double pace = 1; ///< as in RunPlan

    enum class Reach { Whole, UntilJump };

    /// Its values at `count` even times, which start at 0 or later. They end early if the run cannot go on,
    /// if `isCancelled` says so, or with UntilJump at the first impact or other jump in the body's motion.
    /// Throws physics::Error if the scene cannot start.
    [[nodiscard]] Series sample(physics::Range times, std::size_t count, Reach reach,
                                const std::function<bool()>& isCancelled) const;
};

} // namespace windfall::app
