#pragma once

#include "physics/model/Model.h"
#include "physics/model/Scene.h"
#include "physics/run/Quantity.h"

namespace windfall::physics {

/// Looks a name up among the readings, properties and parameters. Throws Error with the nearest valid name.
Quantity findQuantity(const Scene& scene, const Model& model, std::string_view name);

} // namespace windfall::physics
