#include "app/lessons/kinds/OptionsTask.h"

#include "app/lessons/Rehearsal.h"
#include "app/lessons/StepReader.h"

namespace windfall::app {

OptionsTask::OptionsTask(const JsonNode& step, const StepReader& reader, bool needsClaims) {
    constexpr std::size_t mostOptions = 6;
    const JsonNode list = step.at("options");
    if (list.items().size() < 2 || list.items().size() > mostOptions) {
        list.fail(tr("A step has from 2 to %1 options.").arg(mostOptions));
    }
    for (const JsonNode& node : list.items()) {
        node.allowOnly({"id", "text", "reply", "claim", "misconception", "right"});
        const Option option{readId(node.at("id")),
                            reader.text(node.at("text")),
                            reader.text(node.at("reply")),
                            needsClaims || node.find("claim") ? reader.formula(node.at("claim")) : QString(),
                            reader.misconception(node),
                            node.flagOr("right", false)};
        if (find(option.id) != nullptr) {
            node.fail(tr("Another option has the id “%1”.").arg(option.id));
        }
        if (option.right != option.misconception.isEmpty()) {
            node.fail(tr("An option either is “right” or names its “misconception”."));
        }
        m_options.push_back(option);
    }
    if (std::ranges::count(m_options, true, &Option::right) != 1) {
        list.fail(tr("Exactly one option must be “right”."));
    }
}

const Option* OptionsTask::find(const QString& id) const {
    const auto found = std::ranges::find(m_options, id, &Option::id);
    return found == m_options.end() ? nullptr : &*found;
}

const Option& OptionsTask::rightOption() const {
    return *std::ranges::find(m_options, true, &Option::right);
}

void OptionsTask::present(PreparedStep& step, const LessonProgress& /*progress*/) const {
    for (const Option& option : m_options) {
        step.options.push_back({option.id, step.values.fill(option.text)});
    }
}

Verdict OptionsTask::judgeAnswer(const PreparedStep& step, const QString& id) const {
    const Option* option = find(id);
    if (option == nullptr) {
        return {};
    }
    return {option->right ? Outcome::Right : Outcome::Wrong,
            option->right ? tr("That’s right") : tr("Think again"),
            step.values.fill(option->reply),
            id,
            option->misconception,
            true};
}

RichText OptionsTask::answer(const PreparedStep& step) const {
    RichText text = step.question;
    append(text, step.values.fill(rightOption().text));
    return text;
}

void OptionsTask::rehearse(Rehearsal& rehearsal) const {
    QStringList texts;
    QStringList replies;
    for (const Option& option : m_options) {
        if (!option.claim.isEmpty()) {
            rehearsal.expectClaim(option.claim, option.right);
        }
        texts << plainText(rehearsal.step().values.fill(option.text));
        replies << plainText(rehearsal.step().values.fill(option.reply));
    }
    rehearsal.expect(texts.removeDuplicates() == 0, tr("Two options read the same."));
    rehearsal.expect(replies.removeDuplicates() == 0, tr("Two options have the same reply."));
}

} // namespace windfall::app
