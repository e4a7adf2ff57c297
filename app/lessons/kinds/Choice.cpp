// A marked question with options. Each wrong one gets the reply to its own misconception.

#include "app/lessons/StepReader.h"
#include "app/lessons/kinds/OptionsTask.h"

namespace windfall::app {
namespace {

class ChoiceTask final : public OptionsTask {
    Q_DECLARE_TR_FUNCTIONS(ChoiceTask)

public:
    ChoiceTask(const JsonNode& step, const StepReader& reader) : OptionsTask(step, reader, false) {}

    [[nodiscard]] Verdict judgeOption(const PreparedStep& step, const QString& id) const override {
        const Option* option = find(id);
        if (option == nullptr) {
            return {};
        }
        return {option->right ? Outcome::Right : Outcome::Wrong,
                option->right ? tr("That’s right") : tr("Think again"), step.values.fill(option->reply), id,
                option->misconception};
    }
};

} // namespace

StepKind choiceKind() {
    return {"choice", "apply", Playback::Free, {"question", "options", "hints"}, true, readTask<ChoiceTask>};
}

} // namespace windfall::app
