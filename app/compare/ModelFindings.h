#pragma once

#include "app/compare/FitFindings.h"
#include "app/data/ModelFit.h"

#include <map>

namespace windfall::app {

/// A slider that the user has ticked.
struct FreeSlider {
    QString name;
    QString label;
    QString unit;
    double value = 0;
    double span = 1; ///< from one end of it to the other
};

struct ModelQuestion {
    physics::Scene scene; ///< with the sliders as they stand
    std::vector<FreeSlider> sliders;
    Measurements measurements; ///< the residuals are those of the first
};

struct ModelFindings {
    std::map<QString, double> values; ///< for the sliders
    FitFindings findings;
};

/// Fits the simulation, as fitModel() does, and puts the outcome in words. Throws InputError or
/// physics::Error.
std::optional<ModelFindings> findModel(const ModelQuestion& question,
                                       const std::function<bool(const FitProgress&)>& carryOn);

} // namespace windfall::app
