#pragma once

#include "app/files/SceneFile.h"
#include "app/lessons/Lesson.h"
#include "app/lessons/Progress.h"
#include "app/lessons/Values.h"
#include "app/lessons/Verdict.h"

namespace windfall::physics {
class Simulation;
}

namespace windfall::app {

struct Sheet;

struct ShownOption {
    QString id;
    RichText text;
};

/// A step as one pupil sees it: translated, with that pupil's numbers filled in. A plain value.
struct PreparedStep {
    QString id;
    QString kind;       ///< picks the page
    QString phaseLabel; ///< such as "Predict"
    QString title;
    bool isPrediction = false;
    bool showsResult = false; ///< it lays an earlier prediction over the run
    RichText text;
    RichText question;                  ///< may be empty
    std::vector<ShownOption> options;   ///< of a predict or choice step
    QString answerUnit;                 ///< of a number step; assumed when the pupil types none
    RichText prediction;                ///< in an observe step, the question and choice; may be empty
    std::vector<RichText> hints;        ///< the last is the worked solution
    std::shared_ptr<const Sheet> sheet; ///< what its board shows, or null
    QString response;                   ///< the pupil's latest; in an observe step, their prediction
    QStringList termsToSkip; ///< in hints and replies: the glossary's that are withheld, or marked already

    SceneFile scene; ///< with the step's settings and the pupil's numbers already set
    RunLimit run;
    Display display;

    // For judging.
    std::shared_ptr<const Task> task;
    Values values;
};

/// Runs the step's scene to find its numbers, so call it off the GUI thread. Throws InputError.
PreparedStep prepareStep(const Lesson& lesson, int index, const LessonProgress& progress);

// Neither of the two below simulates. Each gives Outcome::None if the step's kind has no use for the
// response.

/// `response` is an option's id, what was typed, or the text of what is on a board.
Verdict judgeAnswer(const PreparedStep& step, const QString& response);
/// Call it, on the simulation's thread, whenever a run reaches `step.run`.
Verdict judgeRun(const PreparedStep& step, const physics::Simulation& simulation);

struct KeyEntry {
    QString stepTitle;
    RichText answer;
};

/// For the teacher's notes: each question's answer, with this pupil's numbers. It simulates, as prepareStep
/// does.
std::vector<KeyEntry> answerKey(const Lesson& lesson, const LessonProgress& progress);

} // namespace windfall::app
