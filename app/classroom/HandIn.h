#pragma once

#include "app/lessons/Lesson.h"

#include <QDateTime>

namespace windfall::app {

// A hand-in holds one pupil's work with the words of the questions, so that it can be read without the
// lesson and without simulating. All of its text is plain. See docs/hand-ins.md.

inline constexpr int handInFormat = 1;
inline constexpr qint64 mostHandInBytes = 4'000'000;
inline constexpr QStringView handInSuffix = u".windfall-work";

/// What a step asks of the pupil.
enum class Role {
    Reading,    ///< nothing
    Prediction, ///< an answer that is not marked
    Question,   ///< an answer that is marked
    Challenge,  ///< a run that meets a goal, by trial and error
    Words,
};

/// A sketch with the paper that it was drawn on. The curves are as toText(Trace) writes them.
struct Drawing {
    QString title;
    QString unit;
    double seconds = 1;
    double min = 0;
    double max = 1;
    QString truth;
    QString sketch; ///< the first that was handed in

    [[nodiscard]] bool sharesPaperWith(const Drawing& other) const;
};

struct StepWork {
    QString id;
    Role role = Role::Reading;
    QString title{};
    QString question{};
    bool done = false;
    bool rightFirstTime = false;
    int wrongTries = 0;
    int hintsSeen = 0;
    QStringList answers{}; ///< in the order in which they were given
    QStringList misconceptions{};
    std::optional<Drawing> drawing{};

    [[nodiscard]] bool isAnswered() const { return role != Role::Reading && (done || wrongTries > 0); }
};

struct LessonWork {
    QString id;
    QString edition; ///< empty for a review, whose questions differ from pupil to pupil
    QString title;
    std::vector<Misconception> misconceptions{}; ///< those that the pupil showed
    std::vector<StepWork> steps{};

    /// Null if there is none.
    [[nodiscard]] const StepWork* step(const QString& stepId) const;
};

struct HandIn {
    QString pupil;
    QDateTime made;
    std::vector<LessonWork> lessons{};
};

bool isHandIn(const QString& path);
/// Both throw InputError.
HandIn readHandIn(const QString& path);
void saveHandIn(const QString& path, const HandIn& handIn);

} // namespace windfall::app
