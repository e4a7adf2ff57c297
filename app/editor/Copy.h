#pragma once

#include "app/editor/Draft.h"

namespace windfall::app {

/// A lesson's or a playground's scene to edit. `controls` has the value of each quantity that a control
/// shows; those that set a property become sliders.
Draft copyToEdit(SceneFile file, const std::map<QString, double>& controls);

} // namespace windfall::app
