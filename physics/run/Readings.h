#pragma once

#include "physics/model/Model.h"
#include "physics/model/Scene.h"
#include "physics/run/Quantity.h"

namespace windfall::physics {

/// Looks a name up among the readings, properties and parameters. Throws Error with the nearest valid name.
Quantity findQuantity(const Scene& scene, const Model& model, std::string_view name);

struct ReadingInfo {
    std::string_view name;
    const char* label; ///< TRANSLATABLE
    std::string_view unit;
};

/// What can be read of every element of a section.
std::vector<ReadingInfo> readingsOf(Section section);

} // namespace windfall::physics
