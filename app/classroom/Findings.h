#pragma once

#include "app/classroom/ClassWork.h"

namespace windfall::app {

// What a class's work says. Pupils are indices into ClassWork::pupils.

/// How one pupil did in one lesson.
struct Score {
    int done = 0;
    int steps = 0;
    int right = 0;     ///< of the marked questions, at the first try
    int questions = 0; ///< that are marked
    int predictedRight = 0;
    int predictions = 0; ///< that were made
    int wrongTries = 0;
    int hints = 0;
};

Score scoreOf(const LessonWork& work);

struct WrongIdea {
    QString text;
    int assignment = 0;
    std::vector<int> pupils{};
    int inQuestions = 0; ///< how many of them showed it in more than a prediction
};

struct GivenAnswer {
    QString text;
    bool right = false;
    int pupils = 0;
};

/// The first answers to one step.
struct StepTally {
    QString id;
    Role role = Role::Reading;
    QString title{};
    QString question{};
    int answered = 0;
    int right = 0;
    std::vector<GivenAnswer> answers{}; ///< the commonest first
};

/// From the first prediction to the first try at the last question, of the pupils who answered both.
struct Movement {
    QString from; ///< the steps' titles; both are empty if the lesson has no such pair
    QString to;
    int stayedRight = 0;
    int becameRight = 0;
    int becameWrong = 0;
    int stayedWrong = 0;

    [[nodiscard]] int pupils() const { return stayedRight + becameRight + becameWrong + stayedWrong; }
};

struct PupilsStep {
    int pupil = 0;
    const StepWork* step = nullptr;
};

/// It points into the ClassWork that it was found in.
struct Findings {
    std::vector<WrongIdea> ideas; ///< the commonest first
    std::vector<StepTally> steps; ///< those that ask something, in the lesson's order
    Movement movement;
    /// A pile for each step and each set of numbers, since these change the true curve.
    std::vector<std::vector<PupilsStep>> sketches;
    std::vector<std::vector<PupilsStep>> words; ///< a pile for each step
};

Findings findingsOf(const ClassWork& work, int assignment);
/// Of all lessons together, the commonest first.
std::vector<WrongIdea> commonestIdeas(const ClassWork& work);

/// One sentence on a movement, or on why there is none.
QString describe(const Movement& movement);
/// A few words, such as "Duplicate".
QString describe(FileNote::Kind kind);

} // namespace windfall::app
