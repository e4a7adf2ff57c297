#pragma once

#include "app/files/SceneFile.h"
#include "app/stage/StageSpec.h"

#include <functional>

namespace windfall::app {

/// Turns words from a file into the user's language.
using Translate = std::function<QString(const QString&)>;

/// Reads a scene's "stage", and checks the scene itself and every name in the stage. Throws InputError.
/// Every text of the file that a user sees, the labels of the scene's elements too, passes through
/// `translate`.
StageSpec readStage(const SceneFile& file, const Translate& translate = {});

} // namespace windfall::app
