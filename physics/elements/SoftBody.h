#pragma once

#include "physics/model/Builder.h"

namespace windfall::physics {

/// A kind in `soft_bodies`, with its own properties and those that all have.
Kind softKind(std::string_view name, const char* label, std::vector<Property> own, double standardMass,
              void (*build)(Builder&));

/// A length that shapes the figure, so that changing it starts the figure afresh.
Property softSize(std::string_view name, const char* label, double standard);
int wholeNumber(const Builder& builder, std::string_view name);

/// Adds a soft body with all that the kinds share. `frontalArea`, in m², holds unless `area` is written.
SoftBody& addSoftBody(Builder& builder, Figure figure, double frontalArea);

} // namespace windfall::physics
