#pragma once

#include "physics/model/Scene.h"

#include <string>

namespace windfall::tests {

/// A scene from the members of its file, without the outer braces and the format. Throws app::InputError.
physics::Scene sceneFrom(const std::string& members);

} // namespace windfall::tests
