#pragma once

#include "app/files/JsonNode.h"
#include "app/lessons/Lesson.h"
#include "app/lessons/Values.h"

namespace windfall::app {

/// A reply to one expected mistake. What `formula` means is up to the kind of step.
struct Mistake {
    QString formula;
    QString misconception; ///< may be empty
    QString reply;
};

/// Reads one step, and checks its texts and formulas against its values. Every function throws InputError.
class StepReader {
    Q_DECLARE_TR_FUNCTIONS(StepReader)

public:
    /// `lesson` holds the steps before this one.
    explicit StepReader(const Lesson& lesson) : m_lesson(lesson) {}

    Step read(const JsonNode& entry, const QString& standardScene);

    /// Lesson text, translated.
    [[nodiscard]] QString text(const JsonNode& node) const;
    /// A formula of the step's values.
    [[nodiscard]] QString formula(const JsonNode& node) const;
    /// The id that the "misconception" member names, or "".
    [[nodiscard]] QString misconception(const JsonNode& owner) const;
    /// The step's "mistakes", each with its formula under `formulaKey`.
    [[nodiscard]] std::vector<Mistake> mistakes(const JsonNode& step, const QString& formulaKey) const;
    [[nodiscard]] const Step& earlierStep(const JsonNode& id) const;

    /// The values that texts and formulas may use so far.
    [[nodiscard]] const std::vector<ValueSpec>& values() const { return m_specs; }
    /// Reads further values, which what is read afterwards may use, and returns them.
    std::vector<ValueSpec> addValues(const JsonNode& node);

private:
    void declare(const std::vector<ValueSpec>& specs);

    const Lesson& m_lesson;
    std::vector<ValueSpec> m_specs;
    Values m_names; ///< stand-ins, since nothing has been simulated
};

/// The phases of a lesson, as they are named in files.
const QStringList& phaseNames();
QString phaseLabel(const QString& phase);

} // namespace windfall::app
