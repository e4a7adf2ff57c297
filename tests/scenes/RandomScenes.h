#pragma once

#include "physics/model/Scene.h"

namespace windfall::tests {

struct SceneRecipe {
    unsigned seed = 0;
    int bodies = 3;
    /// No gravity, walls, fixed points or outside forces, so that momentum must be kept.
    bool closed = false;
    /// The same scene, with left and right swapped.
    bool mirrored = false;
};

/// Bodies of every shape, named b0, b1, ..., with random links, forces and surfaces, in a room 2 m wide.
physics::Scene randomScene(const SceneRecipe& recipe);
/// The same as the text of a scene file.
std::string randomSceneFile(const SceneRecipe& recipe);

/// Circles and boxes that tumble into a box 2 m wide.
physics::Scene pileScene(unsigned seed, int bodies);

} // namespace windfall::tests
