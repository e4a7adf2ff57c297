#include "tests/physics/Experiment.h"

#include "app/files/InputError.h"
#include "tests/scenes/Audit.h"
#include "tests/scenes/SceneText.h"

namespace windfall::tests {
namespace {

physics::Scene sceneWith(const std::string& members, const Experiment::Settings& settings) {
    physics::Scene scene = sceneFrom(members);
    for (const auto& [name, value] : settings) {
        scene.set(name, value);
    }
    return scene;
}

void auditRun(physics::Simulation& simulation, double time) {
    const Audit audit(simulation, time, 37);
    QVERIFY(!simulation.approximate());
    QVERIFY(audit.isFinite);
    QCOMPARE_LT(audit.ledgerDrift, 1e-7);
    QCOMPARE_LT(audit.heatFall, 1e-9);
    QCOMPARE_LT(audit.deepestOverlap, 1e-8);
    QCOMPARE_LT(audit.forceMismatch, 1e-9);
}

} // namespace

Experiment::Experiment(const std::string& members, const Settings& settings)
    : m_simulation(sceneWith(members, settings)) {}

Experiment& Experiment::runTo(double time) {
    auditRun(m_simulation, time);
    return *this;
}

Experiment& Experiment::runUntil(const std::string& condition) {
    physics::Simulation ahead = m_simulation;
    QTest::qVerify(ahead.advanceUntil(ahead.expression(condition), ahead.time() + 100), condition.c_str(),
                   "never came true", __FILE__, __LINE__);
    return runTo(ahead.time());
}

Experiment& Experiment::expect(const std::string& formula, double value, double tolerance) {
    const double found = read(formula);
    const std::string detail = physics::toText(found) + " and not " + physics::toText(value) +
                               " at t = " + physics::toText(m_simulation.time());
    QTest::qVerify(std::abs(found - value) <= tolerance * std::max(1.0, std::abs(value)), formula.c_str(),
                   detail.c_str(), __FILE__, __LINE__);
    return *this;
}

double Experiment::read(const std::string& formula) const {
    return m_simulation.evaluate(m_simulation.expression(formula));
}

QString refusalOf(const std::string& members, double seconds) {
    try {
        physics::Simulation(sceneFrom(members)).advanceTo(seconds);
    } catch (const physics::Error& error) {
        return app::InputError({}, error).message();
    } catch (const app::InputError& error) {
        return error.message();
    }
    return {};
}

} // namespace windfall::tests
