#include "app/lessons/judges/SketchWords.h"

#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

using namespace windfall::app;

namespace {

/// A height for each place from 0 to 1.
using Curve = std::function<double(double)>;

Trace traceOf(const Curve& curve) {
    Trace trace;
    for (int column = 0; column < traceColumns; ++column) {
        trace.push_back(curve(placeOfColumn(column)));
    }
    return trace;
}

/// As a hand draws it: at another scale, a little early or late, wavering and jittering, and short of both
/// ends.
Trace byHand(const Curve& curve, quint32 seed) {
    QRandomGenerator random(seed);
    const auto within = [&](double size) { return random.bounded(2 * size) - size; };
    const double scale = 1 + within(0.3);
    const double delay = within(0.015);
    const double waves = 3.5 + within(1.5);
    const double phase = within(3);
    const double late = random.bounded(0.03);
    const Trace drawn = traceOf([&](double place) {
        const double height = scale * curve(std::clamp(place - delay, 0.0, 1.0)) +
                              0.01 * std::sin(2 * M_PI * waves * place + phase) + within(0.012);
        return place < late || place > 1 - late ? NAN : height;
    });
    return *completed(traceFromText(toText(drawn)));
}

Curve level(double height) {
    return [=](double) { return height; };
}

Curve line(double start, double end) {
    return [=](double place) { return std::lerp(start, end, place); };
}

/// `first` up to the middle, and then `second`, each over the whole of its own range.
Curve joined(const Curve& first, const Curve& second) {
    return [=](double place) { return place < 0.5 ? first(2 * place) : second(2 * place - 1); };
}

double fromRest(double place) {
    return 0.6 * place * place;
}

double terminal(double place) {
    return 0.6 * std::tanh(3 * place);
}

double flight(double place) {
    return 2.4 * place * (1 - place);
}

struct Case {
    Curve real;
    Curve drawn;
    std::optional<SketchFault> fault{};
    std::vector<double> cuts{};
    Curve given{};
    Curve path{};
};

} // namespace

class SketchJudgeTest : public QObject {
    Q_OBJECT

private slots:
    void judgesShakyDrawingsByTheirShape_data() {
        QTest::addColumn<Case>("sketch");
        const auto right = [](const char* name, const Curve& curve, const std::vector<double>& cuts = {}) {
            QTest::newRow(name) << Case{curve, curve, {}, cuts};
        };
        right("zero", level(0));
        right("steady", level(-0.3));
        right("straight", line(0, 0.6));
        right("through zero", line(0.35, -0.35));
        right("parabola", fromRest);
        right("terminal speed", terminal);
        right("flight", flight);
        right("a jump", joined(level(0.5), level(0.2)), {0.5});
        right("thinking and braking", joined(level(0.5), line(0.5, 0)), {0.5});
        QTest::newRow("other numbers") << Case{line(0, 0.9), line(0, 0.3)};

        const auto wrong = [](const char* name, const Curve& real, const Curve& drawn, Shape shape) {
            QTest::newRow(name) << Case{real, drawn, {{shape, 0}}};
        };
        wrong("flat", line(0, 0.6), level(0.4), Shape::Flat);
        wrong("rising", level(0.3), line(0.2, 0.6), Shape::Rising);
        wrong("falling", level(0.3), line(0.5, 0.15), Shape::Falling);
        wrong("hump", terminal, flight, Shape::Hump);
        wrong("speed for velocity", line(0.4, -0.4), joined(line(0.4, 0), line(0, 0.4)), Shape::Dip);
        wrong("straight for curved", fromRest, line(0, 0.6), Shape::Straight);
        wrong("curved for straight", line(0, 0.6), fromRest, Shape::Steepening);
        wrong("curved the wrong way", terminal, fromRest, Shape::Steepening);
        wrong("levelling off", line(0, 0.6), terminal, Shape::Levelling);
        wrong("wrong sign", line(0, -0.4), line(0, 0.4), Shape::Sign);
        wrong("never negative", line(0.35, -0.35), line(0.45, 0.05), Shape::Sign);
        wrong("nothing there", level(-0.3), level(0), Shape::Zero);
        wrong("something there", level(0), level(0.25), Shape::NotZero);
        wrong("not from rest", line(0, 0.5), line(0.3, 0.7), Shape::NotZero);
        QTest::newRow("no jump") << Case{
            joined(level(0.5), level(0.2)), level(0.5), {{Shape::TooHigh, 1}}, {0.5}};
        QTest::newRow("below the weight")
            << Case{level(0.6), level(0.2), {{Shape::TooLow, 0}}, {}, level(0.4)};
        QTest::newRow("a jump that is not there") << Case{joined(line(0.9, 0.6), level(0.6)),
                                                          joined(line(0.9, 0.6), level(0.08)),
                                                          {{Shape::Zero, 1}},
                                                          {0.5}};
        QTest::newRow("second part") << Case{
            joined(level(0.5), line(0.5, 0)), level(0.5), {{Shape::Flat, 1}}, {0.5}};
        QTest::newRow("picture of the path")
            << Case{line(0.4, -0.4), flight, {{Shape::Path, 0}}, {}, {}, flight};
    }

    void judgesShakyDrawingsByTheirShape() {
        QFETCH(const Case, sketch);
        SketchTruth truth{traceOf(sketch.real), sketch.cuts};
        if (sketch.given) {
            truth.givens.push_back(traceOf(sketch.given));
        }
        if (sketch.path) {
            truth.path = traceOf(sketch.path);
        }
        for (quint32 seed = 0; seed < 300; ++seed) {
            const std::vector<SketchFault> faults = sketchFaults(truth, byHand(sketch.drawn, seed));
            const auto first = faults.empty() ? std::nullopt : std::optional(faults.front());
            QVERIFY2(
                first == sketch.fault,
                qPrintable(
                    QString("seed %1: %2").arg(seed).arg(first ? describeFault(truth, *first) : "accepted")));
        }
    }

    void aHairUnderAGivenCurveIsNotFarBelowIt() {
        const SketchTruth truth{traceOf(level(0.2)), {}, {traceOf(level(0.7))}};
        QCOMPARE(sketchFaults(truth, traceOf(level(0.65))), (std::vector<SketchFault>{{Shape::TooHigh, 0}}));
        QVERIFY(sketchFaults(truth, traceOf(level(0.45))).empty());
    }

    void saysWhenACurveBendsTheWrongWay() {
        QVERIFY(describeFault({traceOf(terminal)}, {Shape::Steepening, 0}).contains("curved the wrong way"));
        QVERIFY(!describeFault({traceOf(line(0, 0.6))}, {Shape::Steepening, 0}).contains("wrong way"));
        QCOMPARE(describeTruth({traceOf(terminal)}, 0), "The real one rises and levels off.");
        QCOMPARE(describeTruth({traceOf(line(0, 0.6))}, 0), "The real one rises steadily.");
        QCOMPARE(describeTruth({traceOf([](double place) { return 0.3 * std::cos(M_PI * place); })}, 0),
                 "The real one falls.");
    }

    void measuresAParabola() {
        // Without its outermost columns, 0.6 p² runs over a width w about the middle.
        const double width = 118.0 / 120;
        const Stretch stretch = stretchOf(traceOf(fromRest), {});
        QVERIFY(std::abs(stretch.rise - 0.6 * width) < 1e-12);
        QVERIFY(std::abs(stretch.bow + 0.15 * width * width) < 1e-12);
    }

    void wantsMostOfTheWidth() {
        QVERIFY(!completed(traceOf([](double place) { return place < 0.6 ? 0.2 : NAN; })));
        QVERIFY(!completed(traceFromText("1 2 three")));
        const Trace joinedUp =
            *completed(traceOf([](double place) { return std::abs(place - 0.5) < 0.1 ? NAN : place; }));
        QCOMPARE(joinedUp[columnAt(0.5)], 0.5);
    }
};

WINDFALL_SUITE(SketchJudgeTest)
#include "SketchJudgeTest.moc"
