#pragma once

#include "app/writer/SceneWords.h"

namespace windfall::app {

/// What a field of a step can be set to, in a teacher's words. `scene` is the step's.
std::vector<Pick> picksFor(const Field& field, const Json& document, const JsonPath& step,
                           const SceneWords& scene);

/// Every quantity of the scene, or only those that can be set.
std::vector<Pick> quantityPicks(const SceneWords& scene, bool onlySettings);
/// The step's named values, each with what it stands for.
std::vector<Pick> valuePicks(const Json& document, const JsonPath& step, Scope scope,
                             const SceneWords& scene);

/// A scene's name without its suffix.
QString labelOfScene(const QString& name);

} // namespace windfall::app
