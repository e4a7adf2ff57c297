#pragma once

#include "app/compare/FitFindings.h"
#include "app/compare/Twin.h"
#include "app/data/CurveFit.h"

namespace windfall::app {

struct CurveQuestion {
    FitShape shape = FitShape::Line;
    Measurement measurement; ///< trimmed to the range that is to be fitted
    std::optional<Twin> twin{};
    std::optional<double> mass{}; ///< kg, of the body that was measured
    bool mayBeFall = false;       ///< it is not known to move along anything but the vertical
};

struct CurveFindings {
    CurveFit fit;
    FitFindings findings;
};

/// Fits the curve to the points, and the same curve to the scene's twin of them, whose numbers go beside the
/// fitted ones. Throws InputError.
CurveFindings findCurve(const CurveQuestion& question, const std::function<bool()>& isCancelled);

/// The shape to try first.
FitShape likelyShape(const Measurement& measurement);

} // namespace windfall::app
