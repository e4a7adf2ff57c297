#include "app/editor/Snap.h"

#include "app/editor/Draft.h"
#include "app/stage/Figures.h"

namespace windfall::app {
namespace {

double nearestMultiple(double value, double unit) {
    return tidy(std::round(value / unit) * unit);
}

} // namespace

double Snap::step() const {
    constexpr double leastGridPixels = 4.5;
    return roundStep(pixel * (on ? leastGridPixels : 0.5));
}

double Snap::distance(double metres) const {
    return nearestMultiple(metres, step());
}

Vec2 Snap::point(Vec2 place) const {
    return {distance(place.x), distance(place.y)};
}

double Snap::degrees(double radians) const {
    const double exact = radians / physics::radiansPerDegree;
    if (!on) {
        return nearestMultiple(exact, 0.1);
    }
    for (const auto& [unit, pull] : {std::pair(15.0, 3.0), std::pair(5.0, 1.2)}) {
        if (std::abs(nearestMultiple(exact, unit) - exact) <= pull) {
            return nearestMultiple(exact, unit);
        }
    }
    return std::round(exact);
}

Vec2 Snap::polar(Vec2 vector, double unit) const {
    const double angle = degrees(std::atan2(vector.y, vector.x)) * physics::radiansPerDegree;
    const Vec2 snapped = nearestMultiple(length(vector), unit) * physics::heading(angle);
    return {tidy(snapped.x), tidy(snapped.y)};
}

QString inUnit(double value, const char* unit) {
    return withUnit(shortFigure(tidy(value)), QString::fromUtf8(unit));
}

QString sizeAndAngle(Vec2 vector, const char* unit) {
    const double angle = std::atan2(vector.y, vector.x) / physics::radiansPerDegree;
    return QCoreApplication::translate("Snap", "%1 at %2")
        .arg(inUnit(length(vector), unit), inUnit(nearestMultiple(angle, 0.1), "°"));
}

QString placeInWords(Vec2 point) {
    return QCoreApplication::translate("Snap", "x = %1, y = %2")
        .arg(inUnit(point.x, "m"), inUnit(point.y, "m"));
}

} // namespace windfall::app
