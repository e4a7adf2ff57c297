#pragma once

#include "app/data/ModelFit.h"

namespace windfall::tests {

using Model = std::function<double(const std::vector<double>& unknowns, double time)>;

/// Least squares by another road than the product's: Gauss–Newton on a closed form, through the normal
/// equations in long double, without Eigen. It must start near the answer.
std::vector<app::Estimate> referenceFit(const Model& model, std::vector<double> start,
                                        const app::FitTarget& points);

} // namespace windfall::tests
