#include "app/access/CurveWords.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>
#include <functional>
#include <numbers>

using namespace windfall;

namespace {

/// A hundred samples a second.
std::vector<QPointF> sampled(const std::function<double(double)>& curve, int from, int to) {
    std::vector<QPointF> points;
    for (int i = 100 * from; i <= 100 * to; ++i) {
        points.emplace_back(i / 100.0, curve(i / 100.0));
    }
    return points;
}

QString wordsOf(const std::vector<QPointF>& points, std::size_t mostLegs = 6) {
    return app::describeCurve(points, {"s", 0, 4}, {"m", -20, 20}, mostLegs)
        .join(u' ')
        .replace(QChar::Nbsp, u' ');
}

} // namespace

class CurveWordsTest : public QObject {
    Q_OBJECT

private slots:
    void initTestCase() { QLocale::setDefault(QLocale(QLocale::English)); }

    void linesAndParabolas() {
        QCOMPARE(wordsOf(sampled([](double) { return 3; }, 0, 4)),
                 "From 0.00 s to 4.00 s the curve is level, at 3.00 m.");
        QCOMPARE(wordsOf(sampled([](double t) { return 20 - 10 * t; }, 0, 4)),
                 "From 0.00 s to 4.00 s the curve falls in a straight line, from 20.00 m to −20.00 m.");
        QCOMPARE(wordsOf(sampled([](double t) { return t * t; }, 0, 4)),
                 "From 0.00 s to 4.00 s the curve rises more and more steeply, from 0.00 m to 16.00 m.");
        QCOMPARE(wordsOf(sampled([](double t) { return 20 * t - 5 * t * t; }, 0, 4)),
                 "From 0.00 s to 2.00 s the curve rises less and less steeply, from 0.00 m to 20.00 m. "
                 "From 2.00 s to 4.00 s the curve falls more and more steeply, from 20.00 m to 0.00 m.");
    }

    void aCornerIsNoCurve() {
        QCOMPARE(wordsOf(sampled([](double t) { return std::max(t, 4 * t - 6); }, 0, 4)),
                 "From 0.00 s to 4.00 s the curve rises from 0.00 m to 10.00 m.");
        QCOMPARE(wordsOf(sampled([](double t) { return std::min(5 * t, 5.0); }, 0, 4)),
                 "From 0.00 s to 1.00 s the curve rises in a straight line, from 0.00 m to 5.00 m. "
                 "From 1.00 s to 4.00 s the curve is level, at 5.00 m.");
    }

    void anImpactIsAJump() {
        std::vector<QPointF> points = sampled([](double) { return 4; }, 0, 1);
        const std::vector<QPointF> after = sampled([](double) { return -2; }, 1, 3);
        points.insert(points.end(), after.begin(), after.end());
        QCOMPARE(wordsOf(points), "From 0.00 s to 1.00 s the curve is level, at 4.00 m. "
                                  "At 1.00 s the curve jumps from 4.00 m to −2.00 m. "
                                  "From 1.00 s to 3.00 s the curve is level, at −2.00 m.");
    }

    void manySwingsAreSummedUp() {
        QCOMPARE(wordsOf(sampled([](double t) { return 7 * std::cos(2 * std::numbers::pi * t); }, 0, 4), 1),
                 "The curve’s lowest value is −7.00 m, and its highest is 7.00 m. "
                 "From 3.50 s to 4.00 s the curve rises from −7.00 m to 7.00 m.");
    }

    void whatWouldNotShowIsNotTold() {
        QRandomGenerator random(1);
        QCOMPARE(wordsOf(sampled([&](double) { return 5 + random.bounded(0.004); }, 0, 4)),
                 "From 0.00 s to 4.00 s the curve is level, at 5.00 m.");
        QCOMPARE(wordsOf({}), "");
        QCOMPARE(wordsOf({{0, 1}}), "");
    }

    void aCurveAgainstAnotherQuantityMayGoBack() {
        QCOMPARE(wordsOf({{3, 6}, {2.5, 5}, {2, 4}, {1.5, 3}, {1, 2}}),
                 "From 1.00 s to 3.00 s the curve rises in a straight line, from 2.00 m to 6.00 m.");
        QCOMPARE(wordsOf({{1, 0}, {2, 5}, {3, 0}, {2, -5}, {1, 0}}),
                 "The curve goes to and fro between 1.00 s and 3.00 s. "
                 "The curve’s lowest value is −5.00 m, and its highest is 5.00 m.");
    }
};

WINDFALL_SUITE(CurveWordsTest)
#include "CurveWordsTest.moc"
