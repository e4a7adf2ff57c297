// A step that only tells: the pupil reads, may play with the scene, and moves on.

#include "app/lessons/Task.h"

namespace windfall::app {

StepKind explainKind() {
    const auto read = [](const JsonNode&, StepReader&) { return std::make_shared<const Task>(); };
    return {"explain", "explain", Playback::Free, {}, false, read};
}

} // namespace windfall::app
