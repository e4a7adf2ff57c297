#pragma once

#include <QStringList>

#include <map>
#include <vector>

namespace windfall::app {

struct Lesson;

struct StepProgress {
    bool done = false;
    QString response{}; ///< the latest option's id, or what was last typed
    int wrongTries = 0;
    int hintsSeen = 0;
    QStringList misconceptions{}; ///< the ids of those that the pupil showed
    QStringList wrongAnswers{};   ///< the first few responses that were refused, in order

    friend bool operator==(const StepProgress&, const StepProgress&) = default;
};

/// A question that was picked for a unit's review.
struct PickedQuestion {
    QString lesson;
    QString step;
    QStringList returning{}; ///< the pupil's missed ideas that it brings back

    /// Its id as a step of the review. No step of a lesson can have such an id.
    [[nodiscard]] QString id() const { return lesson + u'/' + step; }
    friend bool operator==(const PickedQuestion&, const PickedQuestion&) = default;
};

/// Keyed by ids, so that it survives a lesson's steps being reworded, added or moved.
struct LessonProgress {
    quint32 seed = 0; ///< picks the pupil's numbers
    QString currentStep{};
    std::map<QString, StepProgress> steps{};
    QStringList missed{};                    ///< misconceptions shown, and not since put right in a review
    std::vector<PickedQuestion> questions{}; ///< of a review

    [[nodiscard]] StepProgress step(const QString& id) const;
    [[nodiscard]] int stepsDone(const Lesson& lesson) const;
    /// The index of the step to open.
    [[nodiscard]] int resumeAt(const Lesson& lesson) const;
};

/// All that is kept about one pupil.
struct Profile {
    quint32 seed = 0; ///< for lessons not yet begun
    QString lastLesson{};
    std::map<QString, LessonProgress> lessons{};
    QString name{}; ///< empty for the work that is done without one
};

} // namespace windfall::app
