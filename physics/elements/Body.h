#pragma once

#include "physics/model/Builder.h"

namespace windfall::physics {

/// A kind of body, with the properties of its shape and those that every body has.
Kind bodyKind(std::string_view name, const char* label, const std::vector<Property>& shapeProperties,
              void (*build)(Builder&));
void addBody(Builder& builder, Shape shape);

} // namespace windfall::physics
