// The pupil watches the run of an earlier predict step, and then gets the reply to their own prediction.

#include "app/lessons/StepReader.h"
#include "app/lessons/kinds/OptionsTask.h"

namespace windfall::app {
namespace {

class ObserveTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(ObserveTask)

public:
    ObserveTask(const JsonNode& step, const StepReader& reader) {
        const Step& predict = reader.earlierStep(step.at("of"));
        if (predict.kind != "predict") {
            step.at("of").fail(tr("“%1” is not a predict step.").arg(predict.id));
        }
        m_predictId = predict.id;
        m_question = predict.question;
        m_options = std::static_pointer_cast<const OptionsTask>(predict.task);
    }

    void present(PreparedStep& step, const LessonProgress& progress) const override {
        if (const Option* chosen = m_options->find(progress.step(m_predictId).response)) {
            step.predictedOption = chosen->id;
            // An option may only finish its question's sentence.
            step.prediction = step.values.fill(m_question + u'\n' + chosen->text);
        }
    }

    [[nodiscard]] Verdict judgeRun(const PreparedStep& step,
                                   const physics::Simulation& /*simulation*/) const override {
        const Option* chosen = m_options->find(step.predictedOption);
        if (chosen == nullptr) {
            return {Outcome::Noted, tr("What happened"), step.values.fill(m_options->rightOption().reply)};
        }
        return {Outcome::Noted, chosen->right ? tr("Just as you predicted") : tr("Not what you predicted"),
                step.values.fill(chosen->reply)};
    }

    void rehearse(Rehearsal& rehearsal) const override { m_options->rehearse(rehearsal); }

private:
    QString m_predictId;
    QString m_question;
    std::shared_ptr<const OptionsTask> m_options;
};

} // namespace

StepKind observeKind() {
    return {"observe", "observe", Playback::Free, {}, false, readTask<ObserveTask>, "of"};
}

} // namespace windfall::app
