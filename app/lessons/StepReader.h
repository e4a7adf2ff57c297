#pragma once

#include "app/files/JsonNode.h"
#include "app/lessons/Lesson.h"
#include "app/lessons/Values.h"

#include <functional>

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
    /// A few words that take no markup, translated.
    [[nodiscard]] QString label(const JsonNode& node) const;
    /// A formula of the step's values.
    [[nodiscard]] QString formula(const JsonNode& node) const;
    /// An object with one for each setting.
    [[nodiscard]] Formulas formulas(const JsonNode& node) const;
    /// The name of a value that is read from the scene.
    [[nodiscard]] QString sceneValue(const JsonNode& node) const;
    /// What reads one of the lesson's scenes, when it is needed.
    [[nodiscard]] std::function<SceneFile()> scene(const JsonNode& name) const;
    /// The course proves every option of a prediction against the run. A teacher's own lesson need not.
    [[nodiscard]] bool needsClaims() const { return !m_lesson.bundle; }
    /// The "misconception" and "reply" members of one mistake.
    [[nodiscard]] Mistake mistake(const JsonNode& node) const;
    /// The id that the "misconception" member names, or "".
    [[nodiscard]] QString misconception(const JsonNode& owner) const;
    /// The step's "mistakes", each with its formula under `formulaKey`.
    [[nodiscard]] std::vector<Mistake> mistakes(const JsonNode& step, const QString& formulaKey) const;
    [[nodiscard]] const Step& earlierStep(const JsonNode& id) const;

    /// Lets what is read afterwards use a name to which the kind of step gives a value.
    void addName(const QString& name, const JsonNode& place);
    /// Reads further values, which what is read afterwards may use, and returns them.
    std::vector<ValueSpec> addValues(const JsonNode& node);

private:
    void declare(const std::vector<ValueSpec>& specs);

    const Lesson& m_lesson;
    std::vector<ValueSpec> m_specs;
    Values m_names; ///< stand-ins, since nothing has been simulated
};

/// The cause to give when a step names a scene that the lesson does not have.
QString noSuchScene(const Lesson& lesson, const QString& name);

/// The phases of a lesson, as they are named in files.
const QStringList& phaseNames();
QString phaseLabel(const QString& phase);

} // namespace windfall::app
