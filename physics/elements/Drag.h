#pragma once

#include "physics/model/Builder.h"

namespace windfall::physics {

std::vector<Property> dragProperties();
/// Adds the drag of the body that is being built, if it has any.
void addDrag(Builder& builder, int body);

} // namespace windfall::physics
