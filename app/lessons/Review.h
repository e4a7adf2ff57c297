#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/ProgressStore.h"

namespace windfall::app {

/// How many questions a review of the unit has: five, or all that its lessons offer if they are fewer.
int reviewLength(const CourseUnit& unit);

/// Picks first the questions that bring back ideas which this pupil missed, and spreads all of them over the
/// unit's lessons. Those of the pupil's last review come last.
std::vector<PickedQuestion> pickQuestions(const CourseUnit& unit, const ProgressStore& store, quint32 seed);

/// The picked questions as one lesson. Any that the unit no longer has are left out.
Lesson makeReview(const CourseUnit& unit, const std::vector<PickedQuestion>& questions);

/// The review that is under way. If there is none, or it is finished, this starts a new one.
Lesson openReview(const CourseUnit& unit, ProgressStore& store);

/// How far a pupil is through a lesson or a review.
struct Standing {
    int done = 0;
    int steps = 0;

    [[nodiscard]] bool finished() const { return done == steps; }
};

Standing standingIn(const Lesson& lesson, const ProgressStore& store);
Standing standingInReview(const CourseUnit& unit, const ProgressStore& store);

/// The number of the unit's misconceptions that the pupil has shown and that a review can bring back.
int ideasToRevisit(const CourseUnit& unit, const ProgressStore& store);

} // namespace windfall::app
