#include "app/lessons/StepRun.h"

namespace windfall::app {

physics::Scene withSettings(physics::Scene scene, const Settings& settings) {
    for (const auto& [name, value] : settings) {
        scene.set(name.toStdString(), value);
    }
    return scene;
}

physics::Simulation runToLimit(const physics::Scene& scene, const RunLimit& limit) {
    physics::Simulation simulation(scene);
    if (limit.until.isEmpty()) {
        simulation.advanceTo(limit.duration);
    } else {
        simulation.advanceUntil(simulation.expression(limit.until.toStdString()), limit.duration);
    }
    return simulation;
}

void addValue(const ValueSpec& spec, const physics::Simulation& simulation, Values& values) {
    if (spec.read.isEmpty()) {
        values.add(spec.name, values.evaluate(spec.formula), spec.unit.value_or(QString()), spec.decimals);
        return;
    }
    const std::string text = spec.read.toStdString();
    const physics::Expression expression = simulation.expression(text);
    const bool isOneQuantity = expression.variables.size() == 1 && expression.variables.front().name == text;
    const QString ownUnit =
        isOneQuantity ? QString::fromStdString(expression.variables.front().unit) : QString();
    values.add(spec.name, simulation.evaluate(expression), spec.unit.value_or(ownUnit), spec.decimals);
}

} // namespace windfall::app
