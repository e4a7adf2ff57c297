#pragma once

#include "app/lessons/Task.h"

namespace windfall::app {

struct Option {
    QString id;
    QString text;
    QString reply;
    QString claim; ///< what the option says, as a condition on the step's values; may be empty
    QString misconception;
    bool right = false;
};

/// A question with options.
class OptionsTask : public Task {
    Q_DECLARE_TR_FUNCTIONS(OptionsTask)

public:
    /// Throws InputError.
    OptionsTask(const JsonNode& step, const StepReader& reader, bool needsClaims);

    /// Null for an unknown id.
    [[nodiscard]] const Option* find(const QString& id) const;
    [[nodiscard]] const Option& rightOption() const;

    void present(PreparedStep& step, const LessonProgress& progress) const override;
    [[nodiscard]] Verdict judgeAnswer(const PreparedStep& step, const QString& id) const override;
    [[nodiscard]] QString rightReply() const override { return rightOption().reply; }
    [[nodiscard]] RichText answer(const PreparedStep& step) const override;
    void rehearse(Rehearsal& rehearsal) const override;

private:
    std::vector<Option> m_options;
};

} // namespace windfall::app
