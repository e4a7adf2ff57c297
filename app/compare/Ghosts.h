#pragma once

#include "physics/model/Vec2.h"

#include <QString>

#include <vector>

namespace windfall::app {

class Experiment;

/// Where one recording puts a body. Along any direction that was not measured, it goes with the simulation.
struct Ghost {
    std::size_t body = 0;        ///< among the stage's
    std::size_t measurement = 0; ///< the first that places it, among the comparison's
    physics::Vec2 position{};
    bool hasEnded = false;              ///< it waits where the recording stopped
    std::vector<physics::Vec2> trail{}; ///< some of the measured points so far
};

/// At the instant that is shown. A measured velocity moves a ghost too, where no position does.
std::vector<Ghost> ghostsOf(const Experiment& experiment);

} // namespace windfall::app
