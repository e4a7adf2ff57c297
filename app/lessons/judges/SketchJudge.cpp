#include "app/lessons/judges/SketchJudge.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

// In lengths of the axis. A real curve that lies between "none" and "plain" may be drawn either way.
constexpr double none = 0.015;
constexpr double tremor = 0.03; ///< what a hand does unmeant
constexpr double meant = 0.07;
constexpr double plain = 0.13;

/// A bow as a share of the rise. That of a parabola from rest is a quarter.
constexpr double noBend = 0.03;
constexpr double meantBend = 0.085;
constexpr double plainBend = 0.14;

Shape slopeOf(const Stretch& stretch) {
    return stretch.rise > 0 ? Shape::Rising : Shape::Falling;
}

Shape curveOf(const Stretch& stretch) {
    return stretch.bow * stretch.rise < 0 ? Shape::Steepening : Shape::Levelling;
}

bool allowsTrend(const Stretch& real, Shape trend) {
    const double turn = std::max(real.hump, real.dip);
    switch (trend) {
    case Shape::Hump:
        return real.hump > none;
    case Shape::Dip:
        return real.dip > none;
    case Shape::Flat:
        return std::abs(real.rise) < plain && turn < plain;
    default:
        return trend == slopeOf(real) && std::abs(real.rise) > none && turn < plain;
    }
}

bool allowsBend(const Stretch& real, Shape bend) {
    const double share = std::abs(real.bow / real.rise);
    if (bend == Shape::Straight) {
        return share < plainBend || std::abs(real.bow) < 1.5 * tremor;
    }
    return bend == curveOf(real) && share > noBend;
}

bool liesAlongZero(const Stretch& stretch, double within) {
    return std::abs(stretch.mean) < within && trendOf(stretch) == Shape::Flat;
}

bool crossesZero(const Stretch& real) {
    return real.start * real.end < 0 && std::min(std::abs(real.start), std::abs(real.end)) > meant;
}

/// Compares how far two things lie above a third.
std::optional<Shape> levelFault(double real, double drawn) {
    const bool isOut =
        std::abs(real) < none
            ? std::abs(drawn) > meant
            : std::abs(real) > meant && std::copysign(1, real) * drawn < std::max(tremor, std::abs(real) / 4);
    if (!isOut) {
        return std::nullopt;
    }
    const bool tooHigh = std::abs(real) < none ? drawn > 0 : real < 0;
    return tooHigh ? Shape::TooHigh : Shape::TooLow;
}

void compareSides(const Stretch& real, const Stretch& drawn, std::vector<Shape>& faults) {
    if (std::abs(real.mean) < meant / 2 || crossesZero(real)) {
        return;
    }
    if (std::abs(real.mean) > meant && liesAlongZero(drawn, tremor)) {
        faults.push_back(Shape::Zero);
    } else if (std::copysign(1, real.mean) * drawn.mean < -tremor) {
        faults.push_back(Shape::Sign);
    }
}

void compareCourses(const Stretch& real, const Stretch& drawn, std::vector<Shape>& faults) {
    const Shape trend = trendOf(drawn);
    if (!allowsTrend(real, trend)) {
        faults.push_back(trend);
    } else if (trend == slopeOf(real) && std::abs(real.rise) > plain && !allowsBend(real, bendOf(drawn))) {
        faults.push_back(bendOf(drawn));
    }
}

void compareEnds(const Stretch& real, const Stretch& drawn, std::vector<Shape>& faults) {
    if (liesAlongZero(real, none) && std::abs(drawn.mean) > meant) {
        faults.push_back(Shape::NotZero);
    }
    for (const auto end : {&Stretch::start, &Stretch::end}) {
        const double onRealSide = std::copysign(1, real.*end) * drawn.*end;
        if (std::abs(real.*end) < tremor && std::abs(drawn.*end) > plain + tremor) {
            faults.push_back(Shape::NotZero);
        } else if (std::abs(real.*end) > plain && onRealSide < (crossesZero(real) ? 0 : -meant)) {
            faults.push_back(Shape::Sign);
        } else if (std::abs(real.*end) > 2 * plain && onRealSide < tremor) {
            faults.push_back(Shape::Zero);
        }
    }
}

/// Each gap is how far a part starts above the end of the part before.
void compareJoins(double realGap, double drawnGap, const Stretch& drawn, std::vector<Shape>& faults) {
    if (std::abs(realGap) > plain || std::abs(drawnGap - realGap) < 2 * plain) {
        return;
    }
    if (liesAlongZero(drawn, plain)) {
        faults.push_back(Shape::Zero);
    }
    faults.push_back(drawnGap > realGap ? Shape::TooHigh : Shape::TooLow);
}

std::vector<Shape> faultsOfPart(const SketchTruth& truth, const Trace& sketch, std::size_t index) {
    const std::vector<Columns> parts = partsBetween(truth.cuts);
    const Stretch real = stretchOf(truth.curve, parts[index]);
    const Stretch drawn = stretchOf(sketch, parts[index]);
    std::vector<Shape> faults;
    compareSides(real, drawn, faults);
    compareCourses(real, drawn, faults);
    compareEnds(real, drawn, faults);
    if (index > 0) {
        compareJoins(real.start - stretchOf(truth.curve, parts[index - 1]).end,
                     drawn.start - stretchOf(sketch, parts[index - 1]).end, drawn, faults);
    }

    const auto compareLevel = [&](double realOther, double drawnOther) {
        if (const auto fault = levelFault(real.mean - realOther, drawn.mean - drawnOther)) {
            faults.push_back(*fault);
        }
    };
    for (const Trace& given : truth.givens) {
        const Stretch other = stretchOf(given, parts[index]);
        const bool crosses = (real.start - other.start) * (real.end - other.end) < -tremor * tremor;
        if (!crosses) {
            compareLevel(other.mean, other.mean);
        }
    }
    for (std::size_t earlier = 0; earlier < index && trendOf(real) == Shape::Flat; ++earlier) {
        const Stretch other = stretchOf(truth.curve, parts[earlier]);
        if (trendOf(other) == Shape::Flat) {
            compareLevel(other.mean, stretchOf(sketch, parts[earlier]).mean);
        }
    }
    return faults;
}

bool followsTrendsOf(const Trace& model, const Trace& sketch, const std::vector<Columns>& parts) {
    return std::ranges::all_of(parts, [&](Columns part) {
        return allowsTrend(stretchOf(model, part), trendOf(stretchOf(sketch, part)));
    });
}

} // namespace

const QStringList& shapeNames() {
    static const QStringList names{"flat",     "rising",     "falling",   "hump", "dip",
                                   "straight", "steepening", "levelling", "sign", "zero",
                                   "not-zero", "too-high",   "too-low",   "path"};
    return names;
}

Shape trendOf(const Stretch& stretch) {
    if (std::max(stretch.hump, stretch.dip) > meant) {
        return stretch.hump > stretch.dip ? Shape::Hump : Shape::Dip;
    }
    return std::abs(stretch.rise) < meant ? Shape::Flat : slopeOf(stretch);
}

Shape bendOf(const Stretch& stretch) {
    const bool isStraight = std::abs(stretch.bow) < std::max(tremor, meantBend * std::abs(stretch.rise));
    return isStraight ? Shape::Straight : curveOf(stretch);
}

std::vector<SketchFault> sketchFaults(const SketchTruth& truth, const Trace& sketch) {
    const std::vector<Columns> parts = partsBetween(truth.cuts);
    std::vector<SketchFault> faults;
    if (!truth.path.empty() && followsTrendsOf(truth.path, sketch, parts) &&
        !followsTrendsOf(truth.curve, sketch, parts)) {
        faults.push_back({Shape::Path, 0});
    }
    for (std::size_t part = 0; part < parts.size(); ++part) {
        for (const Shape shape : faultsOfPart(truth, sketch, part)) {
            faults.push_back({shape, static_cast<int>(part)});
        }
    }
    return faults;
}

} // namespace windfall::app
