#include "app/worker/Measures.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall::app;

namespace {

/// 3t² until t = 1.234, and then 10 − t.
std::vector<Sample> curveWithJump() {
    std::vector<Sample> samples;
    for (int i = 0; i <= 200; ++i) {
        const double t = i / 100.0;
        if (i == 124) {
            samples.push_back({1.234, {3 * 1.234 * 1.234}});
            samples.push_back({1.234, {10 - 1.234}});
        }
        samples.push_back({t, {t < 1.234 ? 3 * t * t : 10 - t}});
    }
    return samples;
}

} // namespace

class MeasuresTest : public QObject {
    Q_OBJECT

    const std::vector<Sample> m_samples = curveWithJump();
    const Channel m_channel{0};

private slots:
    void valuesAndSlopesAreExactOnBothSidesOfAJump() {
        for (const double t : {0.0, 0.005, 0.5, 1.23, 1.2339}) {
            COMPARE_NEAR(*valueAt(m_samples, m_channel, t), 3 * t * t, 1e-10);
            COMPARE_NEAR(*slopeAt(m_samples, m_channel, t), 6 * t, 1e-9);
        }
        for (const double t : {1.234, 1.237, 1.5, 2.0}) {
            COMPARE_NEAR(*valueAt(m_samples, m_channel, t), 10 - t, 1e-10);
            COMPARE_NEAR(*slopeAt(m_samples, m_channel, t), -1, 1e-9);
        }
        QVERIFY(!slopeAt(Samples(m_samples).first(1), m_channel, 0));
    }

    void anAreaCountsAJumpAsNothing() {
        const double after = 10 * (1.777 - 1.234) - (1.777 * 1.777 - 1.234 * 1.234) / 2;
        COMPARE_NEAR(areaUnder(m_samples, m_channel, 0.105, 1.777),
                     std::pow(1.234, 3) - std::pow(0.105, 3) + after, 1e-10);
    }

    void aCrossingIsFoundBetweenSamplesAndNeverAhead() {
        COMPARE_NEAR(*lastCrossing(m_samples, m_channel, 2, 1), std::sqrt(2 / 3.0), 1e-10);
        QVERIFY(!lastCrossing(m_samples, m_channel, 2, 0.815));
    }

    void slopesAndAreasHaveUnits() {
        QCOMPARE(unitOfSlope("m"), "m/s");
        QCOMPARE(unitOfSlope("m/s"), "m/s²");
        QCOMPARE(unitOfArea("m/s"), "m");
        QCOMPARE(unitOfArea("N"), "N·s");
    }

    void aStopwatchFollowsARewind() {
        Stopwatch stopwatch;
        for (const double press : {1, 3, 4}) {
            stopwatch.press(press);
        }
        QCOMPARE(stopwatch.reading(4.5), 2.5);
        QCOMPARE(stopwatch.reading(2), 1.0);
        QVERIFY(stopwatch.isRunning(2) && !stopwatch.isRunning(3.5));
        stopwatch.press(2);
        QCOMPARE(stopwatch.reading(9), 1.0);
    }
};

WINDFALL_SUITE(MeasuresTest)
#include "MeasuresTest.moc"
