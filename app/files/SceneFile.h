#pragma once

#include "app/files/JsonNode.h"
#include "physics/model/Scene.h"

#include <memory>

namespace windfall::app {

inline constexpr int sceneFormat = 1;

struct Measurement;
/// The list never changes, so copies of a scene share it. Null stands for none.
using SharedMeasurements = std::shared_ptr<const std::vector<Measurement>>;

/// A scene file as read. Its values are checked when a Simulation is made from `scene`.
struct SceneFile {
    QString path;
    physics::Scene scene;
    /// How the scene is shown, which the physics never sees. Null if the file has no "stage".
    Json stage;
    SharedMeasurements measurements{};
};

/// Both throw InputError.
SceneFile readScene(const JsonNode& root);
SceneFile readSceneFile(const QString& path);

} // namespace windfall::app
