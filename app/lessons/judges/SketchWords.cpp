#include "app/lessons/judges/SketchWords.h"

#include <QCoreApplication>

#include <array>
#include <cmath>

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(SketchWords)
};

Stretch realStretch(const SketchTruth& truth, int part) {
    return stretchOf(truth.curve, partsBetween(truth.cuts)[part]);
}

/// An S has no bow either, but its halves do.
bool isOneLine(const SketchTruth& truth, int part) {
    constexpr double slightestBow = 0.005;
    const Columns whole = partsBetween(truth.cuts)[part];
    const int middle = (whole.first + whole.last) / 2;
    const auto isStraight = [&](Columns half) {
        return std::abs(stretchOf(truth.curve, half).bow) < slightestBow;
    };
    // The halves overlap, to make up for the columns that a stretch leaves out.
    return isStraight({whole.first, middle + 3}) && isStraight({middle - 3, whole.last});
}

} // namespace

QString describeFault(const SketchTruth& truth, SketchFault fault) {
    // In the order of Shape.
    static constexpr std::array sentences{
        QT_TRANSLATE_NOOP("SketchWords", "Your line is flat, which says that nothing changes."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line rises, which says that the value goes up."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line falls, which says that the value goes down."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line rises and then falls again."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line falls and then rises again."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line is straight, which says that the change is steady."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line gets steeper, which says that the change speeds up."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line levels off, which says that the change dies away."),
        QT_TRANSLATE_NOOP("SketchWords",
                          "Your line has the wrong sign: check which side of zero it should be."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line is at zero where the real one is not."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line is away from zero where the real one is at zero."),
        QT_TRANSLATE_NOOP("SketchWords",
                          "Your line is too high. Compare it with the other heights on the graph."),
        QT_TRANSLATE_NOOP("SketchWords",
                          "Your line is too low. Compare it with the other heights on the graph."),
        QT_TRANSLATE_NOOP("SketchWords", "Your line looks like a picture of the path. A graph shows how one "
                                         "number changes as time passes."),
    };
    QString sentence = Words::tr(sentences.at(static_cast<std::size_t>(fault.shape)));
    const bool isCurve = fault.shape == Shape::Steepening || fault.shape == Shape::Levelling;
    if (isCurve && bendOf(realStretch(truth, fault.part)) != Shape::Straight) {
        return Words::tr("It is curved the wrong way. %1").arg(sentence);
    }
    return sentence;
}

QString describeTruth(const SketchTruth& truth, int part) {
    const Stretch real = realStretch(truth, part);
    const Shape trend = trendOf(real);
    if (trend == Shape::Flat) {
        constexpr double onTheAxis = 0.015;
        if (std::abs(real.mean) < onTheAxis) {
            return Words::tr("The real one stays at zero.");
        }
        return real.mean > 0 ? Words::tr("The real one is flat, above zero.")
                             : Words::tr("The real one is flat, below zero.");
    }
    if (trend == Shape::Hump || trend == Shape::Dip) {
        return trend == Shape::Hump ? Words::tr("The real one rises and then falls.")
                                    : Words::tr("The real one falls and then rises.");
    }
    const bool rises = trend == Shape::Rising;
    switch (bendOf(real)) {
    case Shape::Steepening:
        return rises ? Words::tr("The real one rises ever more steeply.")
                     : Words::tr("The real one falls ever more steeply.");
    case Shape::Levelling:
        return rises ? Words::tr("The real one rises and levels off.")
                     : Words::tr("The real one falls and levels off.");
    default:
        if (!isOneLine(truth, part)) {
            return rises ? Words::tr("The real one rises.") : Words::tr("The real one falls.");
        }
        return rises ? Words::tr("The real one rises steadily.") : Words::tr("The real one falls steadily.");
    }
}

} // namespace windfall::app
