#pragma once

#include "physics/model/ForceLaw.h"

#include <memory>

namespace windfall::physics {

/// The weight of every free body.
std::unique_ptr<ForceLaw> uniformGravity();
/// Newton's law of gravitation between every two bodies, planes and tracks aside.
std::unique_ptr<ForceLaw> mutualAttraction();

} // namespace windfall::physics
