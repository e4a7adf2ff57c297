#include "app/data/Falls.h"
#include "app/files/InputError.h"
#include "tests/app/data/Noise.h"
#include "tests/support/Suite.h"

#include <QTest>

#include <cmath>

namespace windfall::tests {

class FallsTest : public QObject {
    Q_OBJECT

    static constexpr double g = 9.81;

    static app::Series track(const Law& law, double interval, int count, double noise) {
        const app::FitTarget points = measured(law, interval, count, noise);
        return {{}, "y", app::DataKind::Position, "m", "s", points.times, points.values};
    }

private slots:
    void separateDropsAreTakenAsTheyAre() {
        // The timer is 0.1 s late, and that must stay in the data.
        app::Series drops{{}, "h", app::DataKind::Position, "m", "s", {}, {1, 1.2, 1.4, 1.6, 1.8, 2}};
        for (const double height : drops.values) {
            drops.times.push_back(std::sqrt(2 * height / g) - 0.1);
        }
        const app::Falls found = app::fallsIn({drops}, 6, 30);
        QVERIFY(!found.tracked);
        QCOMPARE(found.falls[2].time, drops.times[2]);
        QCOMPARE(found.falls[2].distance, 1.4);
    }

    void aTrackedFallCountsFromItsTop_data() {
        QTest::addColumn<double>("sign");
        QTest::addColumn<double>("release");
        QTest::addColumn<int>("count");
        QTest::addRow("held, dropped and bouncing") << 1.0 << 0.513 << 150;
        QTest::addRow("seen from a sensor above") << -1.0 << 0.513 << 150;
        QTest::addRow("caught in mid-fall") << 1.0 << -0.2 << 20;
    }

    void aTrackedFallCountsFromItsTop() {
        QFETCH(double, sign);
        QFETCH(double, release);
        QFETCH(int, count);
        const Law height = [&](double time) {
            const double landing = std::sqrt(2 * 2 / g);
            const double falling = std::max(0.0, time - release);
            const double after = falling - landing;
            const double above = after < 0 ? 2 - g * falling * falling / 2
                                           : std::max(0.0, 0.6 * g * landing * after - g * after * after / 2);
            return 3 + sign * above;
        };
        const app::Series sideways = track([](double time) { return 0.1 * time; }, 0.02, count, 0);
        const app::Falls found = app::fallsIn({sideways, track(height, 0.02, count, 0.001)}, 6, 15);
        QVERIFY(found.tracked);
        QCOMPARE(found.falls.size(), 15U);
        for (const app::Fall& fall : found.falls) {
            QVERIFY(std::abs(fall.distance - g * fall.time * fall.time / 2) < 0.02);
        }
    }

    void whatIsNoFallIsRefused() {
        app::Series steady = track([](double time) { return 2 * time; }, 0.1, 30, 0.002);
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::fallsIn({steady}, 6, 30));
        QVERIFY_THROWS_EXCEPTION(app::InputError,
                                 app::fallsIn({track([](double) { return 1.0; }, 0.1, 30, 0)}, 6, 30));
        steady.kind = app::DataKind::Velocity;
        QVERIFY_THROWS_EXCEPTION(app::InputError, app::fallsIn({steady}, 6, 30));
    }
};

WINDFALL_SUITE(FallsTest)

} // namespace windfall::tests

#include "FallsTest.moc"
