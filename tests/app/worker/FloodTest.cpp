#include "app/worker/Player.h"
#include "tests/app/worker/Scenes.h"
#include "tests/support/Suite.h"

#include <QRandomGenerator>
#include <QTest>

#include <cmath>

using namespace windfall;
using namespace windfall::app;

namespace {

constexpr int patience = 120'000; ///< ms

/// The commands go to the crate and the ball. Nothing touches the stone, so it tells the time and the plan.
constexpr const char* yard = R"({"format": 1,
  "parameters": [{"id": "push", "value": 0, "min": 0, "max": 200}, {"id": "mass", "value": 50, "min": 1, "max": 100}],
  "bodies": [{"id": "stone", "shape": "point", "y": 10},
             {"id": "floor", "shape": "plane"},
             {"id": "crate", "shape": "box", "width": 1, "height": 1, "y": 0.5, "mass": "mass", "rotates": false},
             {"id": "ball", "shape": "circle", "radius": 0.2, "x": -5, "y": 2, "restitution": 0.5}],
  "forces": [{"body": "crate", "fx": "push"}]})";

/// Sends random requests, and notes each snapshot that cannot be right.
class Flood {
public:
    explicit Flood(quint32 seed) : m_random(seed) {
        QObject::connect(&player, &Player::advanced, [this](const Snapshot& snapshot) { check(snapshot); });
        QObject::connect(&player, &Player::failed, [this](const QString& message) { faults << message; });
        load();
    }

    void load() {
        m_gravity = m_random.bounded(1, 20);
        m_plan.scene = tests::sceneOf(yard).scene;
        m_plan.scene.set("world.gravity", m_gravity);
        m_plan.curves = {"stone.y"};
        m_plan.readings = {"stone.y", "crate.x"};
        m_plan.watched = {"ball"};
        m_plan.lookAhead = 0.5;
        m_plan.limit = m_random.bounded(2) == 0 ? std::optional(RunLimit{1.5}) : std::nullopt;
        m_plan.judge = [token = token](const physics::Simulation&) { return Verdict(); };
        player.load(m_plan);
    }

    void send(int requests) {
        for (int sent = 0; sent < requests; ++sent) {
            m_random.bounded(2) == 0 ? player.apply(command()) : steer();
        }
    }

    /// Returns once the worker has dealt with all that was sent, and has said so.
    [[nodiscard]] bool drain() {
        player.apply(SetValue{"mass", 50});
        return QTest::qWaitFor([this] { return player.isUpToDate(last); }, patience);
    }

    std::shared_ptr<int> token = std::make_shared<int>(); ///< every copy of a plan holds it
    QStringList faults;
    Snapshot last;
    int samplesChecked = 0;
    Player player;

private:
    Command command() {
        const physics::Vec2 point{-3 - m_random.bounded(4.0), 0.3 + m_random.bounded(3.0)};
        switch (m_random.bounded(7)) {
        case 0:
            return PullBody{"ball", point};
        case 1:
            return PlaceBody{"ball", point};
        case 2:
            return ThrowBody{"ball", point};
        case 3:
            return SetValue{"mass", m_random.bounded(150.0) - 20}; // often out of range
        case 4:
            return PullBody{"nobody", point};
        default:
            return SetValue{"push", m_random.bounded(200.0)};
        }
    }

    void steer() {
        const std::vector<std::function<void()>> requests{
            [&] { player.play(); },
            [&] { player.play(); },
            [&] { player.pause(); },
            [&] { player.step(); },
            [&] { player.stepBack(); },
            [&] { player.seek(m_random.bounded(2.0)); },
            [&] { player.seek(m_random.bounded(0.2)); },
            [&] { player.jump(m_random.bounded(2) * 2 - 1); },
            [&] { player.setPreviewing(m_random.bounded(2) == 0); },
            [&] { player.setSpeed(0.1 + m_random.bounded(4.0)); },
            [&] { m_random.bounded(2) == 0 ? player.restart() : player.restartWith({{"push", 10}}); },
            [&] { m_random.bounded(4) == 0 ? reload() : recordMore(); },
        };
        requests[m_random.bounded(static_cast<quint32>(requests.size()))]();
    }

    void reload() {
        if (m_random.bounded(2) == 0) {
            player.unload();
            player.play();
        }
        load();
    }

    void recordMore() {
        m_plan.curves << QStringLiteral("crate.x + %1").arg(m_plan.curves.size());
        player.record(m_plan);
    }

    void expect(bool holds, const char* fault) {
        if (!holds && !faults.contains(fault)) {
            faults << fault;
        }
    }

    [[nodiscard]] bool isStoneAt(double height, double time) const {
        const double fallen = m_gravity * time * time / 2;
        return std::abs(height - (10 - fallen)) <= 1e-6 * (1 + fallen);
    }

    void check(const Snapshot& snapshot) {
        expect(snapshot.plan >= last.plan && snapshot.run >= last.run &&
                   snapshot.commandsDone >= last.commandsDone,
               "A snapshot came out of order.");
        expect(snapshot.frame.time >= 0 && snapshot.frame.time <= snapshot.reached,
               "The instant shown is outside the run.");
        expect(isStoneAt(snapshot.frame.bodies.at(0).position.y, snapshot.frame.time),
               "The picture is of another instant or plan.");
        expect(isStoneAt(snapshot.readings.at("stone.y"), snapshot.frame.time),
               "The readings are of another instant or plan.");
        m_sampledTo =
            snapshot.run != last.run ? 0 : std::min(m_sampledTo, snapshot.cutAt.value_or(m_sampledTo));
        for (const Sample& sample : snapshot.samples) {
            const double gap = sample.time - std::exchange(m_sampledTo, sample.time);
            expect(gap >= 0, "The samples go back in time.");
            expect(gap <= 1 / m_plan.samplesPerSecond + 1e-9, "A sample was lost.");
            expect(isStoneAt(sample.values.at(0), sample.time), "A sample is of another instant or plan.");
            ++samplesChecked;
        }
        last = snapshot;
    }

    QRandomGenerator m_random;
    RunPlan m_plan;
    double m_gravity = 0;   ///< m/s²
    double m_sampledTo = 0; ///< s
};

} // namespace

class FloodTest : public QObject {
    Q_OBJECT

private slots:
    void everySnapshotOfAFloodedWorkerIsRight() {
        Flood flood(1);
        for (int wave = 0; wave < 100; ++wave) {
            flood.send(wave % 10 == 0 ? 200 : 10);
            // Now and then it has the time to play.
            QTest::qWait(wave % 5 == 0 ? 20 : 0);
            QVERIFY(wave % 2 == 0 || flood.drain());
        }
        QCOMPARE(flood.faults, QStringList());
        QVERIFY(flood.samplesChecked > 1000);

        // It is none the worse: 100 N take 50 kg one metre in a second.
        flood.player.restartWith({{"push", 100}});
        QVERIFY(flood.drain());
        flood.player.seek(1);
        QTRY_COMPARE_WITH_TIMEOUT(flood.last.frame.time, 1.0, patience);
        COMPARE_NEAR(flood.last.readings.at("crate.x"), 1.0, 1e-9);
        QCOMPARE(flood.last.problem, QString());
    }

    void shutsDownInTheMiddleOfAFloodAndKeepsNothing() {
        for (quint32 seed = 0; seed < 30; ++seed) {
            auto flood = std::make_unique<Flood>(seed);
            const std::weak_ptr<int> token = flood->token;
            flood->player.play();
            QVERIFY(seed % 3 == 0 || flood->drain());
            flood->send(60);
            QTest::qWait(static_cast<int>(seed % 4));
            bool answered = false;
            flood->player.compute([held = flood->token] { return 1; }, [&](int) { answered = true; });
            flood->send(60);
            QCOMPARE(flood->faults, QStringList());
            flood.reset();
            QCoreApplication::processEvents();
            QVERIFY(!answered);
            QVERIFY(token.expired());
        }
    }
};

WINDFALL_SUITE(FloodTest)
#include "FloodTest.moc"
