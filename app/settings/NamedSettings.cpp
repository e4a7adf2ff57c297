#include "app/settings/NamedSettings.h"

#include "physics/run/Simulation.h"

#include <algorithm>

namespace windfall::app {

physics::Scene withSavedValues(physics::Scene scene, const Settings& values) {
    const physics::Simulation start(scene);
    for (const auto& [written, value] : values) {
        const std::string name = written.toStdString();
        if (scene.hasSetting(name)) {
            const physics::Range valid = start.quantity(name).valid;
            scene.set(name, std::clamp(value, valid.min, valid.max));
        }
    }
    return scene;
}

} // namespace windfall::app
