#pragma once

#include "physics/model/Builder.h"

namespace windfall::physics {

/// The four that a body and a contact both have: restitution, the two frictions and rolling resistance.
std::vector<Property> coefficientProperties();
/// Those, and the named material that gives them their standard values.
std::vector<Property> materialProperties();
Material readMaterial(Builder& builder);

} // namespace windfall::physics
