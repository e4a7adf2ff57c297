#pragma once

#include "app/data/Estimate.h"
#include "app/data/Series.h"

#include <span>

namespace windfall::app {

enum class FitShape {
    Line,      ///< c0 + c1 t
    Parabola,  ///< c0 + c1 t + c2 t²
    DampedSine ///< c0 + c1 exp(−c2 t) sin(c3 t + c4)
};

struct CurveFit {
    FitShape shape = FitShape::Line;
    double origin = 0; ///< s; t counts from here, which is the first time fitted
    std::vector<Estimate> coefficients;
    std::vector<std::vector<double>> covariance;
    std::vector<double> residuals; ///< measured less fitted, for each point
    double scatter = 0;            ///< the residuals' standard deviation

    /// The fitted value at a time on the data's clock.
    [[nodiscard]] double at(double time) const;
};

/// A least-squares fit. Throws InputError if there are too few points, or no such curve fits them.
CurveFit fitCurve(FitShape shape, std::span<const double> times, std::span<const double> values);

/// Whether residuals in order of time run in long arcs, as when the model is wrong, and do not just scatter.
bool showsPattern(std::span<const double> residuals);

/// What a coefficient, or a number that follows from some, says about the motion.
struct Meaning {
    /// For comparing with the scene. Any other meaning is Plain.
    enum class Role { Plain, Acceleration, Stiffness, Damping };

    QString symbol; ///< as in equationOf(), such as "C" or "2C"
    QString label;  ///< "Acceleration"
    QString unit;
    Estimate estimate;
    Role role = Role::Plain;
};

/// Such as "A + B t + C t²".
QString equationOf(FitShape shape);
/// `unit` is that of the values. With the `mass` in kg, a damped sine gives stiffness and damping too.
std::vector<Meaning> meaningsOf(const CurveFit& fit, DataKind kind, const QString& unit,
                                std::optional<double> mass = {});

} // namespace windfall::app
