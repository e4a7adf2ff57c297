#include "app/export/RunTable.h"
#include "app/stage/StageReader.h"
#include "app/worker/Experiment.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QEventLoop>
#include <QTest>

using namespace windfall;
using namespace windfall::tests;

namespace {

constexpr int patience = 60'000; ///< ms

/// An open experiment and its table. Each action waits until the table has caught up.
struct Bench {
    app::Experiment experiment;
    app::RunTable table{experiment};

    Bench(const QByteArray& scene, const QStringList& formulas, double interval) {
        open(scene);
        app::TableColumns columns;
        for (const QString& formula : formulas) {
            columns.push_back({formula, formula, {}, {}, formula});
        }
        table.setInterval(interval);
        table.setQuantities(columns);
        settle();
    }

    void open(const QByteArray& scene) {
        const app::SceneFile file = sceneOf(scene);
        experiment.open({file, app::readStage(file)});
        settle();
    }

    void settle() {
        for (int trip = 0; trip < 4; ++trip) {
            QEventLoop loop;
            experiment.player().compute([] { return true; }, [&loop](bool) { loop.quit(); });
            loop.exec();
        }
        if (!QTest::qWaitFor([this] { return table.isComplete(); }, patience)) {
            throw std::runtime_error("The table never caught up.");
        }
    }

    void goTo(double time) {
        while (experiment.time() != time) {
            experiment.seek(time);
            settle();
        }
    }

    void set(const char* name, double value) {
        experiment.apply(app::SetValue{name, value});
        settle();
    }
};

QStringList headingsOf(const app::TableColumns& columns) {
    QStringList headings;
    for (const app::ReadoutSpec& column : columns) {
        headings << app::headingOf(column);
    }
    return headings;
}

} // namespace

class RunTableTest : public QObject {
    Q_OBJECT

private slots:
    /// Between the graphs' samples, where no parabola through them would do.
    void rowsAreExactAtAnyInterval() {
        Bench bench(dampedSpring, {"bob.x"}, 0.0037);
        bench.goTo(3);
        QCOMPARE(bench.table.rowCount(), 811U);
        const double decay = 0.25;
        const double omega = std::sqrt(20 - decay * decay);
        for (std::size_t row = 0; row < bench.table.rowCount(); ++row) {
            const double t = bench.table.value(row, 0);
            QVERIFY(t == static_cast<double>(37 * row) / 10'000);
            COMPARE_NEAR(bench.table.value(row, 1),
                         1 + 0.5 * std::exp(-decay * t) *
                                 (std::cos(omega * t) + decay / omega * std::sin(omega * t)),
                         1e-8);
        }
    }

    void aSliderMovedInMidRunIsHonoured() {
        Bench bench(pushedCrate, {"crate.x", "crate.ax"}, 0.5);
        bench.goTo(1);
        QCOMPARE(bench.table.value(2, 2), 0.0);
        bench.set("push", 100);
        COMPARE_NEAR(bench.table.value(2, 2), 2, 1e-9);
        bench.goTo(2.25);
        bench.set("mass", 25);
        bench.goTo(3);
        QCOMPARE(bench.table.rowCount(), 7U);
        COMPARE_NEAR(bench.table.value(4, 1), 1, 1e-9);
        const double x = 1.25 * 1.25 + 2.5 * 0.75 + 2 * 0.75 * 0.75;
        COMPARE_NEAR(bench.table.value(6, 1), x, 1e-9);

        // The same again from the script alone.
        bench.table.setInterval(1);
        bench.settle();
        COMPARE_NEAR(bench.table.value(1, 2), 2, 1e-9);
        COMPARE_NEAR(bench.table.value(3, 1), x, 1e-9);
    }

    void aChangeInThePastReplacesTheLaterRows() {
        Bench bench(pushedCrate, {"crate.vx", "crate.ax"}, 0.5);
        bench.set("push", 100);
        bench.goTo(3);
        bench.goTo(1);
        QCOMPARE(bench.table.rowCount(), 7U);
        bench.set("push", 0);
        QCOMPARE(bench.table.rowCount(), 3U);
        COMPARE_NEAR(bench.table.value(2, 2), 0, 1e-9);
        bench.goTo(3);
        COMPARE_NEAR(bench.table.value(6, 1), 2, 1e-9);

        bench.experiment.player().restart();
        bench.settle();
        QCOMPARE(bench.table.rowCount(), 1U);
    }

    void heightsAndEnergiesCountFromTheZeroOfHeight() {
        Bench bench(freeFall, {"ball.y", "world.potential", "ball.vy"}, 1);
        bench.goTo(1);
        bench.experiment.setZeroHeight(4);
        COMPARE_NEAR(bench.table.value(1, 1), 6 - 4.905, 1e-9);
        COMPARE_NEAR(bench.table.value(1, 2), 9.81 * (6 - 4.905), 1e-8);
        COMPARE_NEAR(bench.table.value(1, 3), -9.81, 1e-9);
    }

    void itGrowsWhileTheRunPlays() {
        Bench bench(freeFall, {"ball.vy"}, 0.01);
        bench.experiment.player().play();
        QTRY_VERIFY_WITH_TIMEOUT(bench.table.rowCount() > 30, patience);
        QVERIFY(bench.experiment.snapshot().playing);
        COMPARE_NEAR(bench.table.value(30, 1), -9.81 * 0.3, 1e-9);
    }

    void anEndCutsItShort() {
        Bench bench(freeFall, {"ball.vy"}, 0.1);
        bench.goTo(3);
        bench.table.setEnd(0.3);
        bench.settle();
        QCOMPARE(bench.table.rowCount(), 4U);
        bench.table.setEnd(HUGE_VAL);
        bench.settle();
        QCOMPARE(bench.table.rowCount(), 31U);
        COMPARE_NEAR(bench.table.value(4, 1), -9.81 * 0.4, 1e-9);
    }

    void tooManyRowsAreRefusedBeforeAnyIsMade() {
        Bench bench(freeFall, {"ball.y"}, 1);
        bench.goTo(2);
        bench.table.setInterval(1e-6);
        bench.settle();
        QVERIFY(bench.table.isTooLong());
        QCOMPARE(bench.table.rowCount(), 0U);
        bench.table.setEnd(0.001);
        bench.settle();
        QCOMPARE(bench.table.rowCount(), 1001U);
    }

    void anUnknownQuantityIsNamed() {
        const Bench bench(freeFall, {"bal.y"}, 1);
        QVERIFY2(bench.table.problem().contains("bal.y"), qPrintable(bench.table.problem()));
    }

    void timeThatWasForgottenHasNoValues() {
        const app::SceneFile file = sceneOf(freeFall);
        app::LiveRun start(app::planOf({file, app::readStage(file)}));
        start.skipTo(1.5);
        const app::Script script{std::make_shared<const app::LiveRun>(start), {}};
        const std::vector<double> values =
            app::Tabulator({"ball.vy"}, 1, 0).advance(script, 2, 3, patience).values;
        QCOMPARE(values.size(), 3U);
        QVERIFY(std::isnan(values[0]) && std::isnan(values[1]));
        COMPARE_NEAR(values[2], -19.62, 1e-9);
    }

    void columnsHaveAPupilsWordsAndOutliveAnEdit() {
        const QByteArray scene =
            QByteArray(stickyCarts).replace("\"id\": \"a\"", "\"id\": \"a\", \"label\": \"Red\"");
        Bench bench(scene, {}, 1);
        QCOMPARE(headingsOf(app::columnsOfGraph(*bench.experiment.stage().graph("velocity"))),
                 QStringList({"Velocity of Red – Across (m/s)", "Velocity of Red – Up (m/s)"}));
        const app::TableColumns momentum = app::columnsOfMomentum(bench.experiment);
        QCOMPARE(momentum.size(), 6U);
        bench.open(QByteArray(scene).replace("\"id\": \"b\"", "\"id\": \"c\"").replace("Red", "Blue"));
        QCOMPARE(headingsOf(app::columnsThatRemain(bench.experiment, momentum)),
                 QStringList({"Blue – Horizontal momentum (kg·m/s)", "Blue – Vertical momentum (kg·m/s)",
                              "Horizontal momentum (kg·m/s)", "Vertical momentum (kg·m/s)"}));
    }
};

WINDFALL_SUITE(RunTableTest)
#include "RunTableTest.moc"
