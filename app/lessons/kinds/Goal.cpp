// The pupil moves the controls until a run meets a condition. The run itself is judged, not the settings.

#include "app/lessons/Rehearsal.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/StepRun.h"
#include "app/lessons/Task.h"

namespace windfall::app {
namespace {

class GoalTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(GoalTask)

public:
    GoalTask(const JsonNode& step, StepReader& reader) : m_solution(reader.formulas(step.at("solution"))) {
        m_measures = reader.addValues(step.at("measure"));
        for (const ValueSpec& spec : m_measures) {
            if (spec.at || spec.pick || !spec.settings.empty()) {
                step.named(spec.place)
                    .fail(tr("A measure is read where the pupil’s run stops, so it takes "
                             "no “at”, “set” or “pick”."));
            }
        }
        m_goal = reader.formula(step.at("goal"));
        m_reply = reader.text(step.at("reply"));
        m_mistakes = reader.mistakes(step, "when");
        m_otherwise = reader.text(step.at("otherwise"));
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        // A misspelt measure is found now, rather than when the pupil's run ends.
        std::ignore = measure(step, physics::Simulation(step.scene.scene));
    }

    [[nodiscard]] Verdict judgeRun(const PreparedStep& step,
                                   const physics::Simulation& simulation) const override {
        const Values values = measure(step, simulation);
        if (values.holds(m_goal)) {
            return {Outcome::Right, tr("Goal reached"), values.fill(m_reply)};
        }
        for (const Mistake& mistake : m_mistakes) {
            if (values.holds(mistake.formula)) {
                return {Outcome::Wrong, tr("Not yet"), values.fill(mistake.reply), {}, mistake.misconception};
            }
        }
        return {Outcome::Wrong, tr("Not yet"), values.fill(m_otherwise)};
    }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override { return step.hints.back(); }

    void rehearse(Rehearsal& rehearsal) const override {
        const PreparedStep& step = rehearsal.step();
        rehearsal.expect(judgeRun(step, rehearsal.play()).outcome == Outcome::Wrong,
                         tr("The goal is met before any control is moved."));
        rehearsal.expect(step.display.playback == Playback::Free, tr("The pupil cannot play the scene."));
        const Settings solution = settingsOf(m_solution, step.values);
        rehearsal.expectSettable(solution);
        const Values solved = measure(step, rehearsal.play(solution));
        rehearsal.expect(solved.holds(m_goal),
                         tr("The solution does not reach the goal: it gives %1.").arg(solved.listing()));
    }

private:
    [[nodiscard]] Values measure(const PreparedStep& step, const physics::Simulation& simulation) const {
        Values values = step.values;
        for (const ValueSpec& spec : m_measures) {
            addValue(spec, simulation, values);
        }
        return values;
    }

    Formulas m_solution;
    std::vector<ValueSpec> m_measures;
    QString m_goal;
    QString m_reply;
    std::vector<Mistake> m_mistakes;
    QString m_otherwise;
};

} // namespace

StepKind goalKind() {
    const QStringList keys{"question", "hints", "measure",  "goal",
                           "solution", "reply", "mistakes", "otherwise"};
    return {"goal", "explore", Playback::Free, keys, true, readTask<GoalTask>};
}

} // namespace windfall::app
