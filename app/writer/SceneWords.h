#pragma once

#include "app/stage/StageSpec.h"
#include "app/writer/Field.h"
#include "physics/model/Property.h"

namespace windfall::app {

/// A quantity of a scene, as a teacher picks it.
struct NamedQuantity {
    Pick pick;
    QString unit{};
    std::optional<ColourRole> colour{};
    bool isSetting = false;
    double value = 0;        ///< of a setting, at the start
    physics::Range slider{}; ///< likewise

    /// Such as "Apple: Speed".
    [[nodiscard]] QString fullLabel() const;
};

/// All that a lesson can name in one scene.
struct SceneWords {
    std::vector<NamedQuantity> quantities;
    StageSpec stage;

    /// Null if there is none.
    [[nodiscard]] const NamedQuantity* find(const QString& name) const;
    /// Its full label, or else the name itself.
    [[nodiscard]] QString labelOf(const QString& name) const;
};

/// A scene that cannot be read has none. It does not simulate.
SceneWords wordsOfScene(const Json& scene);

} // namespace windfall::app
