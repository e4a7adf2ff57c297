// The pupil works out a number and types it. The answer is read from the scene's own run.

#include "app/lessons/Rehearsal.h"
#include "app/lessons/StepReader.h"
#include "app/lessons/Task.h"
#include "app/lessons/TypedAnswer.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

class NumberTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(NumberTask)

public:
    NumberTask(const JsonNode& step, const StepReader& reader)
        : m_answer(reader.formula(step.at("answer")).trimmed()),
          m_working(reader.formula(step.at("working"))), m_reply(reader.text(step.at("reply"))),
          m_mistakes(reader.mistakes(step, "value")) {
        const auto spec = std::ranges::find(reader.values(), m_answer, &ValueSpec::name);
        if (spec == reader.values().end() || spec->read.isEmpty()) {
            step.at("answer").fail(tr("The answer must name a value that is read from the scene."));
        }
        if (const auto tolerance = step.find("tolerance")) {
            m_tolerance = tolerance->number(1e-6, 0.2);
        }
    }

    void present(PreparedStep& step, const LessonProgress& /*progress*/) const override {
        step.answerUnit = step.values.unitOf(m_answer);
    }

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& typed) const override {
        const TypedAnswer given = readTypedAnswer(typed);
        if (!given.problem.isEmpty()) {
            return {Outcome::Unclear, tr("That could not be read"), plain(given.problem)};
        }
        double number = given.number;
        if (given.unit) {
            const std::optional<Unit> wanted = parseUnit(step.answerUnit);
            if (!wanted || wanted->dimension != given.unit->dimension) {
                return {Outcome::Wrong, tr("Check the unit"), plain(unitAdvice(step, given)), typed};
            }
            number *= given.unit->factor / wanted->factor;
        }
        Verdict verdict = judgeNumber(step, number);
        const bool onlyUnitIsWrong =
            verdict.outcome == Outcome::Wrong && agrees(given.number, step.values.evaluate(m_answer));
        if (onlyUnitIsWrong) {
            verdict = {Outcome::Wrong, tr("Check the unit"),
                       plain(tr("That number would be right in %1, but not in %2.")
                                 .arg(step.answerUnit, given.unitText))};
        }
        verdict.response = typed;
        return verdict;
    }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override { return step.hints.back(); }

    void rehearse(Rehearsal& rehearsal) const override {
        const PreparedStep& step = rehearsal.step();
        const QString shown = step.values.shown(m_answer);
        rehearsal.expect(judgeAnswer(step, shown).outcome == Outcome::Right,
                         tr("The answer as it is shown, %1, is not accepted.").arg(shown));
        const Values rounded = step.values.asShown();
        const double worked = rounded.evaluate(m_working);
        rehearsal.expect(judgeNumber(step, worked).outcome == Outcome::Right,
                         tr("The working “%1” gives %2, which the run does not.").arg(m_working).arg(worked));
        for (const Mistake& mistake : m_mistakes) {
            const Verdict verdict = judgeNumber(step, rounded.evaluate(mistake.formula));
            rehearsal.expect(verdict.outcome == Outcome::Wrong &&
                                 plainText(verdict.reply) == plainText(step.values.fill(mistake.reply)),
                             tr("The mistake “%1” does not get its own reply.").arg(mistake.formula));
        }
    }

private:
    static RichText plain(const QString& text) { return {Paragraph{{Span{text}}}}; }

    static QString unitAdvice(const PreparedStep& step, const TypedAnswer& given) {
        return step.answerUnit.isEmpty()
                   ? tr("This answer is a plain number, with no unit.")
                   : tr("%1 measures a different kind of quantity. This answer can be given in %2.")
                         .arg(given.unitText, step.answerUnit);
    }

    [[nodiscard]] bool agrees(double number, double expected, double leeway = 1) const {
        constexpr double asGoodAsZero = 1e-6;
        return std::abs(number - expected) <= leeway * m_tolerance * std::abs(expected) + asGoodAsZero;
    }

    [[nodiscard]] Verdict judgeNumber(const PreparedStep& step, double number) const {
        const double right = step.values.evaluate(m_answer);
        if (agrees(number, right)) {
            return {Outcome::Right, tr("That’s right"), step.values.fill(m_reply)};
        }
        for (const Mistake& mistake : m_mistakes) {
            if (agrees(number, step.values.evaluate(mistake.formula))) {
                return {Outcome::Wrong,
                        tr("Think again"),
                        step.values.fill(mistake.reply),
                        {},
                        mistake.misconception};
            }
        }
        const auto outBy = [&](double factor) {
            return agrees(number, right * factor) || agrees(number, right / factor);
        };
        if (agrees(number, -right)) {
            return {Outcome::Wrong, tr("Check the sign"),
                    plain(tr("The size is right. Should this answer be positive or negative?"))};
        }
        if (outBy(2)) {
            return {Outcome::Wrong, tr("Out by a factor of two"),
                    plain(tr("Look for something that you halved or doubled, or should have."))};
        }
        if (std::ranges::any_of(std::array{10.0, 100.0, 1000.0}, outBy)) {
            return {Outcome::Wrong, tr("Out by a power of ten"),
                    plain(tr("The digits are right. Check the decimal point and the unit."))};
        }
        if (agrees(number, right, 3)) {
            return {Outcome::Wrong, tr("Close"),
                    plain(tr("Check your working, and keep three digits as you go."))};
        }
        return {
            Outcome::Wrong, tr("Not yet"),
            plain(tr("Write down the formula first, then put the numbers in. A hint can get you started."))};
    }

    QString m_answer;  ///< the name of a value
    QString m_working; ///< how a pupil gets it from the values in the text
    QString m_reply;
    std::vector<Mistake> m_mistakes;
    double m_tolerance = 0.02; ///< relative; it lets g be taken as 10 N/kg
};

} // namespace

StepKind numberKind() {
    const QStringList keys{"question", "hints", "answer", "working", "tolerance", "reply", "mistakes"};
    return {"number", "apply", Playback::AfterAnswer, keys, true, readTask<NumberTask>};
}

} // namespace windfall::app
