#include "tests/scenes/SceneText.h"

#include "app/files/SceneFile.h"

namespace windfall::tests {

physics::Scene sceneFrom(const std::string& members) {
    const QString file = QStringLiteral("test.windfall");
    const app::Json document =
        app::parseJson(QByteArray::fromStdString(R"({"format": 1, )" + members + '}'), file);
    return app::readScene(app::JsonNode(document, file)).scene;
}

} // namespace windfall::tests
