#include "app/playgrounds/PlaygroundCheck.h"

#include "app/lessons/StepRun.h"
#include "tests/app/lessons/SampleLesson.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <set>

using namespace windfall;
using namespace windfall::app;
using physics::pi;

namespace {

constexpr double g = 9.81;

Playground playground(const QString& id) {
    const std::vector<Playground> all = readPlaygrounds();
    return all.at(std::ranges::find(all, id, &Playground::id) - all.begin());
}

physics::Scene sceneOf(const QString& id, const QString& preset) {
    const Playground chosen = playground(id);
    const auto index =
        std::ranges::find(chosen.presets, preset, &NamedSettings::name) - chosen.presets.begin();
    return withSettings(readSceneFile(chosen.file).scene,
                        preset.isEmpty() ? Settings() : chosen.presets.at(index).values);
}

/// Checks a list of one playground, whose scene is the sample lesson's dropped ball.
CheckReport checkList(const tests::SampleLesson& folder, const QByteArray& entries) {
    const QString list = folder.path("playgrounds.json");
    tests::writeFile(list, R"({"format": 1, "playgrounds": [)" + entries + "]}");
    return checkPlayground(readPlaygrounds(folder.folder()).at(0), list);
}

} // namespace

class PlaygroundTest : public QObject {
    Q_OBJECT

private slots:
    void eachHasACardAndPresets() {
        const std::vector<Playground> all = readPlaygrounds();
        QCOMPARE(all.size(), QDir(":/scenes").entryList({"*.windfall"}).size());
        for (const Playground& each : all) {
            QVERIFY2(QFile::exists(":/art/cards/" + each.card + ".svg"), qPrintable(each.id));
            QVERIFY2(each.presets.size() >= 3 && !each.summary.isEmpty(), qPrintable(each.id));
        }
    }

    void matchesTheory_data() {
        QTest::addColumn<QString>("until");
        QTest::addColumn<QString>("reading");
        QTest::addColumn<double>("expected");
        const auto row = [](const char* idAndPreset, const QString& until, const QString& reading,
                            double expected) { QTest::newRow(idAndPreset) << until << reading << expected; };
        const double slope = 25 * pi / 180;
        const double aim = 50 * pi / 180;
        const double rise = 15 * std::sin(aim);
        const double gm = 66.743;
        const double semiMajor = 1 / (2 / 4.0 - 4.9 * 4.9 / gm);
        row("apple:Moon", "t > 1", "apple.speed", 1.62);
        row("room:Endless bounce", "t > 20", "world.kinetic + world.potential", 0.5 * 7 * 7 + g);
        row("projectile:", "t > 9", "ball.x",
            15 * std::cos(aim) * (rise + std::sqrt(rise * rise + 2 * g)) / g);
        row("projectile:Off a tower", "t > 9", "ball.x", 15 * std::sqrt(2 * 10 / g));
        // Potential energy counts from the same zero as the height that is shown.
        row("projectile::energy", "t > 1", "world.energy", 5 * g * 1 + 5 * 15 * 15 / 2.0);
        row("skate::energy", "t > 1", "world.energy", 50 * g * 3);
        row("push:", "t > 1", "crate.ax", 120.0 / 20 - 0.4 * g);
        row("push:Stuck fast", "t > 5", "grip.friction + crate.x", 90);
        row("ramp:", "t > 1", "crate.speed", g * (std::sin(slope) - 0.2 * std::cos(slope)));
        row("ramp:Just holding", "t > 5", "grip.friction + crate.distance", 10 * g * std::sin(16 * pi / 180));
        row("carts:Equal masses", "t > 2", "blue.vx - red.vx", 0.6);
        row("carts:Sticky", "t > 2", "red.vx", 0.6 / 3);
        row("spring:", "load.vy < -1e-9", "t", pi * std::sqrt(0.5 / 30));
        const double swing = 5 * pi / 180;
        const double lengthening = 1 + std::pow(swing, 2) / 16 + 11 * std::pow(swing, 4) / 3072;
        row("pendulum:Clock", "bob.x < 0", "t", pi / 2 * std::sqrt(0.994 / g) * lengthening);
        // The board also turns, with the inertia of a plate of 0.8 m by 0.16 m.
        const double radius = std::sqrt(25 - 0.4 * 0.4) - 0.08;
        const double turning = (0.8 * 0.8 + 0.16 * 0.16) / 12 / (radius * radius);
        row("skate:Heavy skater", "skater.x > 0", "skater.speed", std::sqrt(2 * g * 3 / (1 + turning)));
        row("orbit:Long ellipse", "satellite.x < -1e-9", "t", pi * std::sqrt(std::pow(semiMajor, 3) / gm));
        row("orbit:Escape", "t > 5", "world.kinetic + world.potential", 0.5 * 6 * 6 - gm / 4);
    }

    void matchesTheory() {
        QFETCH(QString, until);
        QFETCH(QString, reading);
        QFETCH(double, expected);
        const QStringList tag = QString(QTest::currentDataTag()).split(u':');
        const physics::Simulation run = runToLimit(sceneOf(tag[0], tag[1]), {30, until});
        const double found = run.evaluate(run.expression(reading.toStdString()));
        QVERIFY2(std::abs(found / expected - 1) < 1e-6,
                 qPrintable(QString("%1, not %2").arg(found).arg(expected)));
    }

    void theBallStaysInTheRoomAndPicksUpSpin() {
        const Playground room = playground("room");
        QRandomGenerator generator(2);
        std::set<Settings> launches;
        for (int i = 0; i < 20; ++i) {
            Settings launch = randomLaunch(room, generator);
            launches.insert(launch);
            QVERIFY(launch.at("speed") >= 4 && launch.at("speed") <= 14);
            launch["spin"] = 0;
            physics::Simulation run(withSettings(sceneOf("room", {}), launch));
            QVERIFY(run.advanceUntil(run.expression("abs(ball.omega) > 0.1"), 5));
            QVERIFY(!run.advanceUntil(run.expression("abs(ball.x - 4) > 3.751 || abs(ball.y - 1.75) > 1.501"),
                                      20));
        }
        QCOMPARE(launches.size(), 20);
    }

    void refusesABrokenList() {
        const tests::SampleLesson folder;
        const auto refusal = [&](const QByteArray& more) {
            return tests::refusalOf(
                [&] { checkList(folder, R"({"id": "drop", "title": "Drop")" + more + "}"); });
        };
        QCOMPARE(refusal(""), "");
        QVERIFY(refusal(R"(, "preset": [])").contains("“presets”?"));
        QVERIFY(refusal(R"(, "presets": [{"name": "A", "set": {"hieght": 1}}])").contains("“height”?"));
        QVERIFY(refusal(R"(, "presets": [{"name": "A", "set": {"height": 201}}])")
                    .contains("playgrounds.json: drop"));
        QVERIFY(refusal(R"(, "launch": {"height": [5, 1]})").contains("range"));
        QVERIFY(refusal(R"(, "launch": {"height": [1, 500]})").contains("200"));
        QVERIFY(refusal(R"(}, {"id": "drop", "title": "Again")").contains("Another playground"));
    }

    void failsWhenASliderCanBreakTheScene() {
        const tests::SampleLesson folder;
        folder.replace("drop.windfall", R"("y": "height")", R"("mass": "height")");
        const CheckReport report = checkList(folder, R"({"id": "drop", "title": "Drop"})");
        QCOMPARE(report.faults.size(), 1);
        QVERIFY2(report.faults[0].contains("height = 0"), qPrintable(report.faults[0]));
    }
};

WINDFALL_SUITE(PlaygroundTest)
#include "PlaygroundTest.moc"
