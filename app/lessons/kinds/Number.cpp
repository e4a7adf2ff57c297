// The pupil works out a number and types it. The answer is read from the scene's own run.

#include "app/lessons/Rehearsal.h"
#include "app/lessons/Task.h"
#include "app/lessons/kinds/NumberJudge.h"

namespace windfall::app {
namespace {

class NumberTask final : public Task {
public:
    NumberTask(const JsonNode& step, const StepReader& reader)
        : m_answer(reader.sceneValue(step.at("answer"))), m_working(reader.formula(step.at("working"))),
          m_judge(m_answer, step, reader) {}

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        step.answerUnit = step.values.unitOf(m_answer);
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& typed) const override {
        return m_judge.judge(step.values, typed);
    }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override { return step.hints.back(); }

    void rehearse(Rehearsal& rehearsal) const override {
        m_judge.rehearse(rehearsal, rehearsal.step().values, m_working);
    }

private:
    QString m_answer;  ///< the name of a value
    QString m_working; ///< how a pupil gets it from the values in the text
    NumberJudge m_judge;
};

} // namespace

StepKind numberKind() {
    const QStringList keys{"question", "hints", "answer", "working", "tolerance", "reply", "mistakes"};
    return {"number", "apply", Playback::AfterAnswer, keys, true, readTask<NumberTask>};
}

} // namespace windfall::app
