// A marked question with options. Each wrong one gets the reply to its own misconception.

#include "app/lessons/kinds/OptionsTask.h"

namespace windfall::app {

StepKind choiceKind() {
    const auto read = [](const JsonNode& step, StepReader& reader) -> std::shared_ptr<const Task> {
        return std::make_shared<const OptionsTask>(step, reader, false);
    };
    return {"choice", "apply", Playback::Free, {"question", "options", "hints"}, true, read};
}

} // namespace windfall::app
