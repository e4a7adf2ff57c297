// The pupil explains something in their own words. They are kept for the teacher, and never marked.

#include "app/lessons/StepReader.h"
#include "app/lessons/Task.h"

namespace windfall::app {
namespace {

constexpr qsizetype fewestWords = 3;
constexpr qsizetype mostCharacters = 1000;

class WordsTask final : public Task {
    Q_DECLARE_TR_FUNCTIONS(WordsTask)

public:
    WordsTask(const JsonNode& step, const StepReader& reader) : m_reply(reader.text(step.at("reply"))) {}

    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& written) const override {
        if (written.simplified().split(u' ').size() < fewestWords) {
            return {Outcome::Unclear, tr("Say a little more"), plainWords(tr("Write a sentence or two."))};
        }
        if (written.size() > mostCharacters) {
            return {Outcome::Unclear, tr("Say a little less"),
                    plainWords(tr("That is %1 characters, and there is room for %2.")
                                   .arg(written.size())
                                   .arg(mostCharacters))};
        }
        return {Outcome::Noted, tr("Kept. Here is one way to put it"), step.values.fill(m_reply), written};
    }

    [[nodiscard]] RichText answer(const PreparedStep& step) const override {
        RichText text = step.question;
        append(text, step.values.fill(m_reply));
        if (!step.response.isEmpty()) {
            text.push_back({{Span{tr("The pupil wrote:") + u' ', true}, Span{step.response}}});
        }
        return text;
    }

private:
    QString m_reply;
};

} // namespace

StepKind wordsKind() {
    return {"words", "explain", Playback::Free, {"question", "reply"}, false, readTask<WordsTask>};
}

} // namespace windfall::app
