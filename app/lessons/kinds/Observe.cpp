// The pupil watches the run of an earlier prediction, and then gets the reply to their own.

#include "app/lessons/StepReader.h"
#include "app/lessons/kinds/OptionsTask.h"

namespace windfall::app {
namespace {

class ObserveTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(ObserveTask)

public:
    ObserveTask(const JsonNode& step, const StepReader& reader) {
        const Step& predict = reader.earlierStep(step.at("of"));
        if (!predict.isPrediction) {
            step.at("of").fail(tr("“%1” is not a prediction.").arg(predict.id));
        }
        m_predictId = predict.id;
        m_question = predict.question;
        m_predicted = predict.task;
    }

    void present(PreparedStep& step, const LessonProgress& progress) const override {
        const StepProgress made = progress.step(m_predictId);
        step.response = made.done ? made.response : QString();
        step.showsResult = true;
        const auto* options = dynamic_cast<const OptionsTask*>(m_predicted.get());
        if (options == nullptr) {
            m_predicted->present(step, progress);
        } else if (const Option* chosen = options->find(step.response)) {
            // An option may only finish its question's sentence.
            step.prediction = step.values.fill(m_question + u'\n' + chosen->text);
        }
    }

    [[nodiscard]] Verdict judgeRun(const PreparedStep& step,
                                   const physics::Simulation& /*simulation*/) const override {
        const Verdict marked =
            step.response.isEmpty() ? Verdict() : m_predicted->judgeAnswer(step, step.response);
        const RichText whatHappens = step.values.fill(m_predicted->rightReply());
        switch (marked.outcome) {
        case Outcome::Right:
            return {Outcome::Noted, tr("Just as you predicted"), marked.reply};
        case Outcome::Wrong: {
            RichText reply = marked.reply;
            if (!marked.isExpected) {
                append(reply, whatHappens);
            }
            return {Outcome::Noted, tr("Not what you predicted"), reply};
        }
        default:
            return {Outcome::Noted, tr("What happened"), whatHappens};
        }
    }

    void rehearse(Rehearsal& rehearsal) const override { m_predicted->rehearse(rehearsal); }

private:
    QString m_predictId;
    QString m_question;
    std::shared_ptr<const Task> m_predicted;
};

} // namespace

StepKind observeKind() {
    return {"observe", "observe", Playback::Free, {}, false, readTask<ObserveTask>, false, "of"};
}

} // namespace windfall::app
