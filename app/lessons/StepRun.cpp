#include "app/lessons/StepRun.h"

namespace windfall::app {

physics::Scene withSettings(physics::Scene scene, const Settings& settings) {
    for (const auto& [name, value] : settings) {
        scene.set(name.toStdString(), value);
    }
    return scene;
}

Settings settingsOf(const Formulas& formulas, const Values& values) {
    Settings settings;
    for (const auto& [name, formula] : formulas) {
        settings[name] = values.evaluate(formula);
    }
    return settings;
}

bool isAsExactAsAsked(const physics::Simulation& simulation) {
    return !simulation.approximate() || simulation.read("world.integrator") != 0;
}

QString unitOfReading(const physics::Simulation& simulation, const QString& formula) {
    const std::string text = formula.toStdString();
    const physics::Expression expression = simulation.expression(text);
    const bool isOneQuantity = expression.variables.size() == 1 && expression.variables.front().name == text;
    return isOneQuantity ? QString::fromStdString(expression.variables.front().unit) : QString();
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
    values.add(spec.name, simulation.evaluate(simulation.expression(spec.read.toStdString())),
               spec.unit.value_or(unitOfReading(simulation, spec.read)), spec.decimals);
}

} // namespace windfall::app
