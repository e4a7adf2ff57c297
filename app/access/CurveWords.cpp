#include "app/access/CurveWords.h"

#include "app/access/Legs.h"
#include "app/stage/Figures.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>
#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(CurveWords)
};

// In the order of Leg::Bend.
constexpr std::array rising{
    //: %1 and %2 are mostly times, and %3 and %4 are values with their unit.
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve rises in a straight line, from %3 to %4."),
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve rises more and more steeply, from %3 to %4."),
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve rises less and less steeply, from %3 to %4."),
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve rises from %3 to %4."),
};
constexpr std::array falling{
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve falls in a straight line, from %3 to %4."),
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve falls more and more steeply, from %3 to %4."),
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve falls less and less steeply, from %3 to %4."),
    QT_TRANSLATE_NOOP("CurveWords", "From %1 to %2 the curve falls from %3 to %4."),
};

QString describeLeg(const Leg& leg, const SpokenAxis& across, const SpokenAxis& up) {
    const QString start = across.say(leg.from.x());
    const QString end = across.say(leg.to.x());
    const QString first = up.say(leg.from.y());
    const QString last = up.say(leg.to.y());
    if (leg.course == Leg::Course::Jump) {
        return Words::tr("At %1 the curve jumps from %2 to %3.").arg(start, first, last);
    }
    if (leg.course == Leg::Course::Flat) {
        return Words::tr("From %1 to %2 the curve is level, at %3.").arg(start, end, last);
    }
    const auto& sentences = leg.course == Leg::Course::Rising ? rising : falling;
    return Words::tr(sentences.at(static_cast<std::size_t>(leg.bend))).arg(start, end, first, last);
}

QString describeRange(std::span<const QPointF> points, const SpokenAxis& up) {
    const auto [lowest, highest] = std::ranges::minmax(points, {}, &QPointF::y);
    return Words::tr("The curve’s lowest value is %1, and its highest is %2.")
        .arg(up.say(lowest.y()), up.say(highest.y()));
}

} // namespace

QString SpokenAxis::say(double value) const {
    return withUnit(steadyFigure(value, 0.999 * std::max(std::abs(min), std::abs(max))), unit);
}

QStringList describeCurve(std::span<const QPointF> points, const SpokenAxis& across, const SpokenAxis& up,
                          std::size_t mostLegs) {
    std::vector<QPointF> reversed;
    if (!std::ranges::is_sorted(points, {}, &QPointF::x)) {
        reversed.assign(points.rbegin(), points.rend());
        points = reversed;
    }
    if (!std::ranges::is_sorted(points, {}, &QPointF::x)) {
        const auto [left, right] = std::ranges::minmax(points, {}, &QPointF::x);
        return {Words::tr("The curve goes to and fro between %1 and %2.")
                    .arg(across.say(left.x()), across.say(right.x())),
                describeRange(points, up)};
    }
    const std::vector<Leg> legs = legsOf(points, up.max - up.min);
    QStringList sentences;
    if (legs.size() > mostLegs) {
        sentences << describeRange(points, up);
    }
    for (const Leg& leg : std::span(legs).last(std::min(legs.size(), mostLegs))) {
        sentences << describeLeg(leg, across, up);
    }
    return sentences;
}

QString describeAxes(const SpokenAxis& across, const SpokenAxis& up) {
    const auto end = [](const SpokenAxis& axis, double value) {
        return withUnit(shortFigure(value), axis.unit);
    };
    return Words::tr("The axes run across from %1 to %2, and up from %3 to %4.")
        .arg(end(across, across.min), end(across, across.max), end(up, up.min), end(up, up.max));
}

} // namespace windfall::app
