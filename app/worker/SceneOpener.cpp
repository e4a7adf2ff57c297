#include "app/worker/SceneOpener.h"

#include "app/files/InputError.h"
#include "app/lessons/Language.h"
#include "app/stage/StageReader.h"

namespace windfall::app {

Apparatus readApparatus(const QString& path) {
    const SceneFile file = readSceneFile(path);
    return {file, readStage(file, translateLabel)};
}

void SceneOpener::open(const QString& path) {
    m_pool.start([this, path, request = ++m_request] {
        std::function<void()> answer;
        try {
            answer = [this, path, apparatus = readApparatus(path)] { emit opened(path, apparatus); };
        } catch (const InputError& error) {
            answer = [this, message = error.message()] { emit failed(message); };
        }
        QMetaObject::invokeMethod(this, [this, answer, request] {
            if (request == m_request) {
                answer();
            }
        });
    });
}

} // namespace windfall::app
