#include "app/lessons/PreparedStep.h"
#include "app/lessons/StepRun.h"

#include "tests/support/Suite.h"

#include <QTest>

using namespace windfall;
using namespace windfall::app;

namespace {

constexpr double radius = 0.08; ///< of the apple, m
constexpr double toe = 0.45;    ///< where Newton ends, m

/// The first thing that anyone sees: the first step of the first lesson.
PreparedStep opening(const Settings& settings = {}) {
    PreparedStep step = prepareStep(readLesson(":/lessons/apple"), 0, {});
    step.scene.scene = withSettings(step.scene.scene, settings);
    return step;
}

bool reaches(physics::Simulation& run, const std::string& condition) {
    return run.advanceUntil(run.expression(condition), 10);
}

/// The greatest height of the apple's underside from now on.
double highestRise(physics::Simulation run) {
    double highest = 0;
    while (run.time() < 10) {
        run.advanceTo(run.time() + 0.002);
        highest = std::max(highest, run.read("apple.y") - radius);
    }
    return highest;
}

} // namespace

class AppleTest : public QObject {
    Q_OBJECT

private slots:
    void strikesTheHeadTumblesOffAndBounces() {
        physics::Simulation run(opening().scene.scene);
        const double start = run.read("apple.y");
        QVERIFY(reaches(run, "world.thermal > 0"));
        // It falls 0.06 m off the centre of a head of radius 0.14 m, which is 0.8 m up.
        const double contact = 0.8 + std::sqrt(std::pow(0.14 + radius, 2) - 0.06 * 0.06);
        QVERIFY(std::abs(run.time() - std::sqrt(2 * (start - contact) / 9.81)) < 1e-6);
        QVERIFY(run.read("apple.vy") > 1);
        QVERIFY(run.read("apple.omega") < -5);

        QVERIFY(reaches(run, "apple.y < 0.081"));
        QVERIFY(run.read("apple.x") > toe + radius);
        QVERIFY(highestRise(run) > 0.15);
    }

    void thudsAndRollsOffWithoutBounciness() {
        physics::Simulation run(opening({{"bounciness", 0}}).scene.scene);
        QVERIFY(reaches(run, "world.thermal > 0"));
        QVERIFY(run.read("apple.vy") < 0);
        QVERIFY(std::abs(run.read("apple.speed") + radius * run.read("apple.omega")) < 1e-6);

        QVERIFY(reaches(run, "apple.y < 0.081"));
        QVERIFY(highestRise(run) < 0.001);
    }

    void comesToRestOnTheGrassAtEverySetting() {
        for (int percent = 0; percent <= 70; ++percent) {
            const PreparedStep step = opening({{"bounciness", percent / 100.0}});
            const double energy = physics::Simulation(step.scene.scene).read("world.energy");
            physics::Simulation run = runToLimit(step.scene.scene, step.run);
            const QByteArray setting = QByteArray::number(percent);
            QVERIFY2(run.time() < step.run.duration, setting);
            run.advanceTo(run.time() + 1);
            QVERIFY2(run.read("apple.speed") < 1e-9 && std::abs(run.read("apple.y") - radius) < 1e-6,
                     setting);
            QVERIFY2(run.read("apple.x") > toe, setting);
            QVERIFY2(!run.approximate() && std::abs(run.read("world.energy") - energy) < 1e-6, setting);
        }
    }
};

WINDFALL_SUITE(AppleTest)
#include "AppleTest.moc"
