// What the coefficients of a fitted curve say about the motion.

#include "app/data/CurveFit.h"

#include <QCoreApplication>

#include <cmath>
#include <numbers>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Meanings)
};

using Role = Meaning::Role;

/// The unit divided by seconds, `order` times.
QString perSecond(const QString& unit, int order) {
    const QStringList tails{"", "/s", "/s²", "/s³", "/s⁴"};
    for (qsizetype own = 1; own <= 2; ++own) {
        if (unit.endsWith(tails[own])) {
            return unit.chopped(tails[own].size()) + tails[own + order];
        }
    }
    return order == 0 ? unit : (unit.isEmpty() ? QStringLiteral("1") : unit) + tails[order];
}

Estimate times(double factor, const Estimate& estimate) {
    return {factor * estimate.value, std::abs(factor) * estimate.uncertainty};
}

std::vector<Meaning> ofPolynomial(const CurveFit& fit, DataKind kind, const QString& unit) {
    const bool curved = fit.shape == FitShape::Parabola;
    Meaning start{"A", Words::tr("Value at the start"), unit, fit.coefficients[0]};
    Meaning slope{"B", curved ? Words::tr("Rate of change at the start") : Words::tr("Rate of change"),
                  perSecond(unit, 1), fit.coefficients[1]};
    Meaning half{"C", Words::tr("Half the change of that rate"), perSecond(unit, 2), fit.coefficients.back()};
    Meaning bend{"2C", Words::tr("Change of that rate"), half.unit, times(2, half.estimate)};
    if (kind == DataKind::Position) {
        start.label = Words::tr("Position at the start");
        slope.label = curved ? Words::tr("Velocity at the start") : Words::tr("Velocity");
        half.label = Words::tr("Half the acceleration");
        bend.label = Words::tr("Acceleration");
        bend.role = Role::Acceleration;
    } else if (kind == DataKind::Velocity) {
        start.label = Words::tr("Velocity at the start");
        slope.label = curved ? Words::tr("Acceleration at the start") : Words::tr("Acceleration");
        slope.role = curved ? Role::Plain : Role::Acceleration;
        half.label = Words::tr("Half the change of acceleration");
        bend.label = Words::tr("Change of acceleration");
    } else if (kind == DataKind::Acceleration) {
        start.label = Words::tr("Acceleration at the start");
        start.role = Role::Acceleration;
    }
    return curved ? std::vector{start, slope, half, bend} : std::vector{start, slope};
}

std::vector<Meaning> ofSwing(const CurveFit& fit, DataKind kind, const QString& unit,
                             std::optional<double> mass) {
    const Estimate& decay = fit.coefficients[2];
    const Estimate& frequency = fit.coefficients[3];
    const double period = 2 * std::numbers::pi / frequency.value;
    std::vector<Meaning> meanings{
        {"A", kind == DataKind::Position ? Words::tr("Resting position") : Words::tr("Middle value"), unit,
         fit.coefficients[0]},
        {"B", Words::tr("Amplitude at the start"), unit, fit.coefficients[1]},
        {"C", Words::tr("Rate of dying away"), "1/s", decay},
        {"D", Words::tr("Angular frequency"), "rad/s", frequency},
        {"E", Words::tr("Phase at the start"), "rad", fit.coefficients[4]},
        {"2π/D", Words::tr("Period"), "s", {period, period * frequency.uncertainty / frequency.value}}};
    if (mass) {
        // m x'' + b x' + k x = 0 has C = b / 2m and D² = k / m − C².
        const double c = decay.value;
        const double d = frequency.value;
        const double variance =
            c * c * fit.covariance[2][2] + 2 * c * d * fit.covariance[2][3] + d * d * fit.covariance[3][3];
        meanings.push_back({"m (C² + D²)", Words::tr("Stiffness"), "N/m",
                            times(*mass, {c * c + d * d, 2 * std::sqrt(variance)}), Role::Stiffness});
        meanings.push_back({"2 m C", Words::tr("Damping"), "N·s/m", times(2 * *mass, decay), Role::Damping});
    }
    return meanings;
}

} // namespace

QString equationOf(FitShape shape) {
    return QStringList{"A + B t", "A + B t + C t²", "A + B exp(−C t) sin(D t + E)"}.at(
        static_cast<int>(shape));
}

std::vector<Meaning> meaningsOf(const CurveFit& fit, DataKind kind, const QString& unit,
                                std::optional<double> mass) {
    return fit.shape == FitShape::DampedSine ? ofSwing(fit, kind, unit, mass) : ofPolynomial(fit, kind, unit);
}

} // namespace windfall::app
