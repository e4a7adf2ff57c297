#include "app/playgrounds/PlaygroundCheck.h"

#include "app/lessons/StepRun.h"
#include "app/stage/StageReader.h"

#include <QRandomGenerator>

#include <cmath>

namespace windfall::app {
namespace {

constexpr int launchesTried = 10;

class Words {
    Q_DECLARE_TR_FUNCTIONS(PlaygroundCheck)
};

QString describe(const Settings& settings) {
    QStringList parts;
    for (const auto& [name, value] : settings) {
        parts << name + " = " + QString::number(value);
    }
    return parts.join(", ");
}

std::vector<Settings> sliderEnds(const physics::Scene& scene) {
    const physics::Simulation start(scene);
    std::vector<Settings> all;
    for (const physics::Element& element : scene.elements()) {
        if (element.kind->section == physics::Section::Parameters) {
            const physics::Range slider = start.quantity(element.id).slider;
            all.push_back({{QString::fromStdString(element.id), slider.min}});
            all.push_back({{QString::fromStdString(element.id), slider.max}});
        }
    }
    return all;
}

/// No run with soft bodies is exact, but none may make energy. They are slow to run, and settle soon.
QString faultOfSoftRun(physics::Simulation& run) {
    constexpr double seconds = 1.5;
    const physics::Ledger before = run.frame().ledger;
    run.advanceTo(seconds);
    const physics::Ledger after = run.frame().ledger;
    const double gain = after.balance() - before.balance();
    return gain <= 1e-3 * (before.kinetic + std::abs(before.potential) + std::abs(after.work)) + 1e-9
               ? QString()
               : Words::tr("%1 J of energy is not accounted for.").arg(gain);
}

/// What is wrong with a run, or "".
QString faultOf(const physics::Scene& scene, double seconds) {
    try {
        physics::Simulation run(scene);
        const physics::Ledger before = run.frame().ledger;
        if (!run.frame().softBodies.empty()) {
            return faultOfSoftRun(run);
        }
        run.advanceTo(seconds);
        if (run.approximate()) {
            return Words::tr("The run is not exact throughout.");
        }
        const physics::Ledger after = run.frame().ledger;
        double change = 0;
        double size = 0;
        for (const double term : {after.kinetic, after.potential, after.thermal, -after.work, -before.kinetic,
                                  -before.potential, -before.thermal, before.work}) {
            change += term;
            size += std::abs(term);
        }
        return std::abs(change) <= 1e-6 * size + 1e-9
                   ? QString()
                   : Words::tr("%1 J of energy is not accounted for.").arg(change);
    } catch (const physics::Error& error) {
        return InputError({}, error).message();
    }
}

} // namespace

CheckReport checkPlayground(const Playground& playground, const QString& list) {
    const SceneFile file = readSceneFile(playground.file);
    const StageSpec stage = readStage(file);

    std::vector<Settings> trials{{}};
    for (const NamedSettings& preset : playground.presets) {
        trials.push_back(preset.values);
    }
    for (const auto& [name, range] : playground.launch) {
        trials.push_back({{name, range.min}});
        trials.push_back({{name, range.max}});
    }
    for (const Settings& settings : trials) {
        try {
            std::ignore = physics::Simulation(withSettings(file.scene, settings));
        } catch (const physics::Error& error) {
            throw InputError(list, playground.id, InputError({}, error).message());
        }
    }
    QRandomGenerator generator(1);
    for (int i = 0; i < launchesTried && !playground.launch.empty(); ++i) {
        trials.push_back(randomLaunch(playground, generator));
    }
    std::ranges::copy(sliderEnds(file.scene), std::back_inserter(trials));

    CheckReport report;
    for (const Settings& settings : trials) {
        const QString fault = faultOf(withSettings(file.scene, settings), stage.seconds);
        if (!fault.isEmpty()) {
            report.faults << InputError(file.path, describe(settings), fault).message();
        }
        ++report.rehearsals;
    }
    return report;
}

} // namespace windfall::app
