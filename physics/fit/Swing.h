#pragma once

#include "physics/fit/LeastSquares.h"

namespace windfall::physics {

// A damped sine: c0 + c1 exp(−c2 t) sin(c3 t + c4).

double swingAt(const Numbers& coefficients, double time);
Columns swingSlopes(const Numbers& coefficients, const Numbers& times);

/// The best coefficients, with c1 and c3 positive and c4 between −π and π. Times rise from 0.
Numbers fitSwing(const Numbers& times, const Numbers& values);

} // namespace windfall::physics
