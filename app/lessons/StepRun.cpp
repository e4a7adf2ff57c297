#include "app/lessons/StepRun.h"

#include <QCoreApplication>
#include <QThread>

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
    return !simulation.approximate() || simulation.fast() || simulation.read("world.integrator") != 0;
}

QString unitOfReading(const physics::Simulation& simulation, const QString& formula) {
    const std::string text = formula.toStdString();
    const physics::Expression expression = simulation.expression(text);
    const bool isOneQuantity = expression.variables.size() == 1 && expression.variables.front().name == text;
    return isOneQuantity ? QString::fromStdString(expression.variables.front().unit) : QString();
}

physics::Simulation runToLimit(const physics::Scene& scene, const RunLimit& limit) {
    physics::Simulation simulation(scene);
    std::optional<physics::Expression> until;
    if (!limit.until.isEmpty()) {
        until = simulation.expression(limit.until.toStdString());
    }
    // In stretches, so that whoever waits for a run that is far too long can give up.
    constexpr double shortestStretch = 0.7319; // s; no round number, at which a condition might turn
    constexpr double growth = 1.1;
    double end = 0;
    do {
        if (QThread::currentThread()->isInterruptionRequested()) {
            throw InputError({}, {}, QCoreApplication::translate("StepRun", "The run was given up."));
        }
        end = std::min(limit.duration, growth * end + shortestStretch);
        if (!until) {
            simulation.advanceTo(end);
        } else if (simulation.advanceUntil(*until, end)) {
            break;
        }
    } while (end < limit.duration);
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
