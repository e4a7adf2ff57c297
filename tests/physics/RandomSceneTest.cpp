#include "tests/physics/Experiment.h"
#include "tests/scenes/Audit.h"
#include "tests/scenes/RandomScenes.h"

namespace windfall::tests {

using physics::Simulation;

class RandomSceneTest : public QObject {
    Q_OBJECT

    static void addSeeds(unsigned count) {
        QTest::addColumn<unsigned>("seed");
        for (unsigned seed = 0; seed < count; ++seed) {
            QTest::addRow("seed %u", seed) << seed;
        }
    }

    static std::vector<double> numbersOf(const Simulation& simulation) {
        const physics::Frame frame = simulation.frame();
        std::vector<double> numbers{frame.ledger.thermal, frame.ledger.work};
        for (const physics::BodyFrame& body : frame.bodies) {
            numbers.insert(numbers.end(), {body.position.x, body.position.y, body.angle, body.velocity.x,
                                           body.velocity.y, body.omega, body.alpha});
        }
        return numbers;
    }

    static double angularMomentum(const Simulation& simulation, int bodies) {
        double total = 0;
        for (int body = 0; body < bodies; ++body) {
            const QString formula =
                QStringLiteral("b%1.x * b%1.py - b%1.y * b%1.px + b%1.inertia * b%1.omega").arg(body);
            total += simulation.evaluate(simulation.expression(formula.toStdString()));
        }
        return total;
    }

    static void checkLaws(Simulation simulation) {
        const Audit audit(simulation, 3, 100);
        QVERIFY(audit.isFinite);
        QCOMPARE_LT(audit.ledgerDrift, simulation.approximate() ? 1e-4 : 1e-6);
        QCOMPARE_LT(audit.heatFall, 1e-9);
        QCOMPARE_LT(audit.deepestOverlap, simulation.approximate() ? 1e-4 : 1e-8);
        QCOMPARE_LT(audit.forceMismatch, 1e-9);
    }

private slots:
    void theyNearlyHoldInTheFastSolver_data() { addSeeds(40); }
    void theyNearlyHoldInTheFastSolver() {
        QFETCH(unsigned, seed);
        physics::Scene scene = randomScene({seed, static_cast<int>(1 + seed % 9)});
        scene.set("world.solver", "fast");
        Simulation simulation(scene);
        const Audit audit(simulation, 3, 60);
        QVERIFY(audit.isFinite && simulation.fast());
        QCOMPARE_LT(audit.ledgerDrift, 0.01);
        QCOMPARE_LT(audit.heatFall, 1e-9);
        QCOMPARE_LT(audit.deepestOverlap, 0.002);
        QCOMPARE_LT(audit.forceMismatch, 1e-9);
    }

    void theLawsHold_data() { addSeeds(60); }
    void theLawsHold() {
        QFETCH(unsigned, seed);
        checkLaws(Simulation(randomScene({.seed = seed, .bodies = 1 + static_cast<int>(seed % 6)})));
    }

    void theLawsHoldInPiles_data() { addSeeds(10); }
    void theLawsHoldInPiles() {
        QFETCH(unsigned, seed);
        checkLaws(Simulation(pileScene(seed, 3 + static_cast<int>(seed))));
    }

    void aClosedSystemKeepsItsMomentum_data() { addSeeds(30); }
    void aClosedSystemKeepsItsMomentum() {
        QFETCH(unsigned, seed);
        constexpr int bodies = 5;
        const Simulation start(randomScene({.seed = seed, .bodies = bodies, .closed = true}));
        Simulation end = start;
        end.advanceTo(3);
        QCOMPARE_LT(std::abs(end.read("world.px") - start.read("world.px")), 1e-9);
        QCOMPARE_LT(std::abs(end.read("world.py") - start.read("world.py")), 1e-9);
        QCOMPARE_LT(std::abs(angularMomentum(end, bodies) - angularMomentum(start, bodies)), 1e-6);
    }

    void aMirroredSceneGivesTheMirroredMotion_data() { addSeeds(60); }
    void aMirroredSceneGivesTheMirroredMotion() {
        QFETCH(unsigned, seed);
        const int bodies = 1 + static_cast<int>(seed % 3);
        Simulation plain(randomScene({.seed = seed, .bodies = bodies}));
        Simulation mirrored(randomScene({.seed = seed, .bodies = bodies, .mirrored = true}));
        plain.advanceTo(2);
        mirrored.advanceTo(2);
        for (int body = 0; body < bodies; ++body) {
            for (const auto& [reading, sign] :
                 {std::pair{".x", -1}, {".y", 1}, {".vx", -1}, {".vy", 1}, {".omega", -1}}) {
                const std::string name = 'b' + std::to_string(body) + reading;
                QCOMPARE_LT(std::abs(plain.read(name) - sign * mirrored.read(name)), 1e-6);
            }
        }
    }

    void aCopyContinuesBitForBitHoweverItIsSampled_data() { addSeeds(20); }
    void aCopyContinuesBitForBitHoweverItIsSampled() {
        QFETCH(unsigned, seed);
        const physics::Scene scene = randomScene({.seed = seed, .bodies = 4});
        Simulation straight(scene);
        straight.advanceTo(2);

        Simulation sampled(scene);
        for (int sample = 1; sample <= 61; ++sample) {
            sampled.advanceTo(2.0 * sample / 61);
            static_cast<void>(sampled.frame());
            sampled = Simulation(sampled);
        }
        QVERIFY(numbersOf(sampled) == numbersOf(straight));
    }
};

WINDFALL_SUITE(RandomSceneTest)

} // namespace windfall::tests

#include "RandomSceneTest.moc"
