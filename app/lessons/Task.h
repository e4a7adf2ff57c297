#pragma once

#include "app/lessons/PreparedStep.h"

namespace windfall::app {

class Rehearsal;
class StepReader;

/// What one kind of step asks of the pupil, and how it is judged. Immutable, so threads may share it.
class Task {
public:
    virtual ~Task() = default;

    /// Adds what the kind's page shows.
    virtual void present(PreparedStep& /*step*/, const LessonProgress& /*progress*/) const {}

    /// It marks a prediction too, for the observe step's sake.
    [[nodiscard]] virtual Verdict judgeAnswer(const PreparedStep& /*step*/,
                                              const QString& /*response*/) const {
        return {};
    }
    [[nodiscard]] virtual Verdict judgeRun(const PreparedStep& /*step*/,
                                           const physics::Simulation& /*simulation*/) const {
        return {};
    }

    /// The lesson text for a right prediction.
    [[nodiscard]] virtual QString rightReply() const { return {}; }
    /// For the teacher. Empty if nothing is asked.
    [[nodiscard]] virtual RichText answer(const PreparedStep& /*step*/) const { return {}; }

    /// Responds as pupils would, rightly and wrongly, and reports whatever is not as the lesson says.
    virtual void rehearse(Rehearsal& /*rehearsal*/) const {}
};

/// A kind of step. Each is one file in kinds/, and one entry in stepKinds().
struct StepKind {
    QString name;
    QString phase;     ///< unless the step names another
    Playback playback; ///< likewise
    QStringList keys;  ///< in lesson.json, beyond those of every step
    bool needsHints;
    std::shared_ptr<const Task> (*read)(const JsonNode& step, StepReader& reader);
    bool canPredict = false;     ///< in the predict phase it is recorded, and not marked
    QString inheritsBy = "like"; ///< the key that names an earlier step to build on
};

template <typename KindOfTask>
std::shared_ptr<const Task> readTask(const JsonNode& step, StepReader& reader) {
    return std::make_shared<const KindOfTask>(step, reader);
}

const std::vector<StepKind>& stepKinds();

StepKind explainKind();
StepKind predictKind();
StepKind observeKind();
StepKind goalKind();
StepKind numberKind();
StepKind choiceKind();
StepKind sketchKind();
StepKind forcesKind();
StepKind rankKind();
StepKind matchKind();
StepKind practicalKind();
StepKind wordsKind();

} // namespace windfall::app
