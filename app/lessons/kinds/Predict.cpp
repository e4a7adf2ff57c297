// The pupil commits to an option before the run. It is recorded and never marked; an observe step replies.

#include "app/lessons/StepReader.h"
#include "app/lessons/kinds/OptionsTask.h"

namespace windfall::app {
namespace {

class PredictTask final : public OptionsTask {
    Q_DECLARE_TR_FUNCTIONS(PredictTask)

public:
    PredictTask(const JsonNode& step, const StepReader& reader) : OptionsTask(step, reader, true) {}

    [[nodiscard]] Verdict judgeOption(const PreparedStep& step, const QString& id) const override {
        const Option* option = find(id);
        if (option == nullptr) {
            return {};
        }
        return {Outcome::Noted, tr("Prediction made"),
                step.values.fill(tr("It is not marked. Go on, and see what really happens.")), id,
                option->misconception};
    }
};

} // namespace

StepKind predictKind() {
    return {"predict", "predict", Playback::Locked, {"question", "options"}, false, readTask<PredictTask>};
}

} // namespace windfall::app
