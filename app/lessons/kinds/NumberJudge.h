#pragma once

#include "app/lessons/StepReader.h"
#include "app/lessons/Verdict.h"

namespace windfall::app {

class Rehearsal;

/// Judges a typed number against one of a step's values, and tells a slip from a misconception.
class NumberJudge {
    Q_DECLARE_TR_FUNCTIONS(NumberJudge)

public:
    /// `answer` names the value. Reads the step's reply, mistakes and tolerance. Throws InputError.
    NumberJudge(QString answer, const JsonNode& step, const StepReader& reader);

    [[nodiscard]] double tolerance() const { return m_tolerance; }
    [[nodiscard]] Verdict judge(const Values& values, const QString& stored) const;
    /// Answers by `working` and by each mistake, with the rounded numbers that the pupil sees.
    void rehearse(Rehearsal& rehearsal, const Values& values, const QString& working) const;

private:
    [[nodiscard]] bool agrees(double number, double expected, double leeway = 1) const;
    [[nodiscard]] Verdict judgeNumber(const Values& values, double number) const;

    QString m_answer;
    QString m_reply;
    std::vector<Mistake> m_mistakes;
    double m_tolerance = 0.02; ///< relative; it lets g be taken as 10 N/kg
};

} // namespace windfall::app
