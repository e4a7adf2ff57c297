#include "app/lessons/kinds/NumberJudge.h"

#include "app/lessons/Rehearsal.h"
#include "app/lessons/TypedAnswer.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace windfall::app {

NumberJudge::NumberJudge(QString answer, const JsonNode& step, const StepReader& reader)
    : m_answer(std::move(answer)), m_reply(reader.text(step.at("reply"))),
      m_mistakes(reader.mistakes(step, "value")) {
    if (const auto tolerance = step.find("tolerance")) {
        m_tolerance = tolerance->number(1e-6, 0.2);
    }
}

Verdict NumberJudge::judge(const Values& values, const QString& stored) const {
    const TypedAnswer given = readTypedAnswer(shownAnswer(stored));
    if (!given.problem.isEmpty()) {
        return {Outcome::Unclear, tr("That could not be read"), plainWords(given.problem)};
    }
    const QString unit = values.unitOf(m_answer);
    double number = given.number;
    if (given.unit) {
        const std::optional<Unit> wanted = parseUnit(unit);
        if (!wanted || wanted->dimension != given.unit->dimension) {
            const QString advice =
                unit.isEmpty()
                    ? tr("This answer is a plain number, with no unit.")
                    : tr("%1 measures a different kind of quantity. This answer can be given in %2.")
                          .arg(given.unitText, unit);
            return {Outcome::Wrong, tr("Check the unit"), plainWords(advice), stored};
        }
        number *= given.unit->factor / wanted->factor;
    }
    Verdict verdict = judgeNumber(values, number);
    const bool onlyUnitIsWrong =
        verdict.outcome == Outcome::Wrong && agrees(given.number, values.evaluate(m_answer));
    if (onlyUnitIsWrong) {
        verdict = {
            Outcome::Wrong, tr("Check the unit"),
            plainWords(tr("That number would be right in %1, but not in %2.").arg(unit, given.unitText))};
    }
    verdict.response = stored;
    return verdict;
}

void NumberJudge::rehearse(Rehearsal& rehearsal, const Values& values, const QString& working) const {
    const QString shown = values.shown(m_answer);
    rehearsal.expect(judge(values, storedAnswer(shown)).outcome == Outcome::Right,
                     tr("The answer as it is shown, %1, is not accepted.").arg(shown));
    const Values rounded = values.asShown();
    const double worked = rounded.evaluate(working);
    rehearsal.expect(judgeNumber(values, worked).outcome == Outcome::Right,
                     tr("The working “%1” gives %2, which the run does not.").arg(working).arg(worked));
    for (const Mistake& mistake : m_mistakes) {
        const Verdict verdict = judgeNumber(values, rounded.evaluate(mistake.formula));
        rehearsal.expect(verdict.outcome == Outcome::Wrong &&
                             plainText(verdict.reply) == plainText(values.fill(mistake.reply)),
                         tr("The mistake “%1” does not get its own reply.").arg(mistake.formula));
    }
}

bool NumberJudge::agrees(double number, double expected, double leeway) const {
    constexpr double asGoodAsZero = 1e-6;
    return std::abs(number - expected) <= leeway * m_tolerance * std::abs(expected) + asGoodAsZero;
}

Verdict NumberJudge::judgeNumber(const Values& values, double number) const {
    const double right = values.evaluate(m_answer);
    if (agrees(number, right)) {
        return {Outcome::Right, tr("That’s right"), values.fill(m_reply)};
    }
    for (const Mistake& mistake : m_mistakes) {
        if (agrees(number, values.evaluate(mistake.formula))) {
            return {Outcome::Wrong, tr("Think again"), values.fill(mistake.reply), {}, mistake.misconception};
        }
    }
    const auto outBy = [&](double factor) {
        return agrees(number, right * factor) || agrees(number, right / factor);
    };
    if (agrees(number, -right)) {
        return {Outcome::Wrong, tr("Check the sign"),
                plainWords(tr("The size is right. Should this answer be positive or negative?"))};
    }
    if (outBy(2)) {
        return {Outcome::Wrong, tr("Out by a factor of two"),
                plainWords(tr("Look for something that you halved or doubled, or should have."))};
    }
    if (std::ranges::any_of(std::array{10.0, 100.0, 1000.0}, outBy)) {
        return {Outcome::Wrong, tr("Out by a power of ten"),
                plainWords(tr("The digits are right. Check the decimal point and the unit."))};
    }
    if (agrees(number, right, 3)) {
        return {Outcome::Wrong, tr("Close"),
                plainWords(tr("Check your working, and keep three digits as you go."))};
    }
    return {
        Outcome::Wrong, tr("Not yet"),
        plainWords(tr("Write down the formula first, then put the numbers in. A hint can get you started."))};
}

} // namespace windfall::app
