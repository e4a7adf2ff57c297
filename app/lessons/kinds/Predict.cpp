// The pupil commits to an option before the run. It is recorded and never marked; an observe step replies.

#include "app/lessons/StepReader.h"
#include "app/lessons/kinds/OptionsTask.h"

namespace windfall::app {

StepKind predictKind() {
    const auto read = [](const JsonNode& step, StepReader& reader) -> std::shared_ptr<const Task> {
        return std::make_shared<const OptionsTask>(step, reader, reader.needsClaims());
    };
    return {"predict", "predict", Playback::Locked, {"question", "options"}, false, read, true};
}

} // namespace windfall::app
