#include "app/lessons/Review.h"

#include "app/lessons/Outline.h"

#include <QRandomGenerator>
#include <QRegularExpression>

#include <algorithm>

namespace windfall::app {
namespace {

constexpr int usualLength = 5;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Review)
};

QString withoutMarkup(QString text) {
    static const QRegularExpression mark(R"(([\\*{\[$]))");
    return text.replace(mark, R"(\\1)");
}

/// Null if the unit no longer has it.
std::pair<const Lesson*, const Step*> findQuestion(const CourseUnit& unit, const PickedQuestion& picked) {
    for (const Lesson& lesson : unit.lessons) {
        for (const ReviewQuestion& question : lesson.review) {
            if (lesson.id == picked.lesson && question.step.id == picked.step) {
                return {&lesson, &question.step};
            }
        }
    }
    return {};
}

/// Every question of the unit, with the missed ideas that it would bring back.
std::vector<PickedQuestion> candidates(const CourseUnit& unit, const ProgressStore& store) {
    std::vector<PickedQuestion> all;
    for (const Lesson& lesson : unit.lessons) {
        const QStringList missed = store.lesson(lesson.id).missed;
        for (const ReviewQuestion& question : lesson.review) {
            QStringList returning = question.misconceptions;
            returning.removeIf([&](const QString& idea) { return !missed.contains(idea); });
            all.push_back({lesson.id, question.step.id, returning});
        }
    }
    return all;
}

bool addsAnIdea(const PickedQuestion& question, const std::vector<PickedQuestion>& picked) {
    return std::ranges::any_of(question.returning, [&](const QString& idea) {
        return std::ranges::none_of(picked, [&](const PickedQuestion& other) {
            return other.lesson == question.lesson && other.returning.contains(idea);
        });
    });
}

} // namespace

int reviewLength(const CourseUnit& unit) {
    int questions = 0;
    for (const Lesson& lesson : unit.lessons) {
        questions += static_cast<int>(lesson.review.size());
    }
    return std::min(questions, usualLength);
}

std::vector<PickedQuestion> pickQuestions(const CourseUnit& unit, const ProgressStore& store, quint32 seed) {
    std::vector<PickedQuestion> left = candidates(unit, store);
    QRandomGenerator random(seed);
    std::shuffle(left.begin(), left.end(), random);
    const std::vector<PickedQuestion> last = store.lesson(unit.reviewId()).questions;

    std::vector<PickedQuestion> picked;
    const auto drawbacks = [&](const PickedQuestion& question) {
        return std::tuple(!addsAnIdea(question, picked),
                          std::ranges::count(picked, question.lesson, &PickedQuestion::lesson),
                          store.lesson(question.lesson).steps.empty(),
                          std::ranges::count(last, question.id(), &PickedQuestion::id));
    };
    while (std::ssize(picked) < reviewLength(unit)) {
        const auto best = std::ranges::min_element(left, {}, drawbacks);
        picked.push_back(*best);
        left.erase(best);
    }
    return picked;
}

Lesson makeReview(const CourseUnit& unit, const std::vector<PickedQuestion>& questions) {
    Lesson review;
    review.id = unit.reviewId();
    review.title = Words::tr("Unit review");
    review.card = QStringLiteral("review");
    review.teacher.aim =
        Words::tr("To recall the unit’s ideas in new situations. Questions on ideas that this "
                  "pupil missed come first, and the rest are spread over the lessons.");
    for (const PickedQuestion& picked : questions) {
        const auto [lesson, original] = findQuestion(unit, picked);
        if (lesson == nullptr || review.indexOf(picked.id()) >= 0) {
            continue;
        }
        Step step = *original;
        step.id = picked.id();
        if (!picked.returning.isEmpty()) {
            const QString welcome =
                Words::tr("Back for another go: a tricky idea from “%1”.").arg(lesson->title);
            step.text.prepend("**" + withoutMarkup(welcome) + "**\n");
        }
        for (const Misconception& idea : lesson->misconceptions) {
            if (picked.returning.contains(idea.id)) {
                review.misconceptions.push_back(idea);
            }
        }
        review.steps.push_back(std::move(step));
        review.sources.push_back(std::make_shared<const Lesson>(*lesson));
    }
    return review;
}

Lesson openReview(const CourseUnit& unit, ProgressStore& store) {
    std::vector<PickedQuestion> questions = store.lesson(unit.reviewId()).questions;
    if (standingIn(makeReview(unit, questions), store).finished()) {
        questions = pickQuestions(unit, store, QRandomGenerator::global()->generate());
        store.startReview(unit.reviewId(), questions);
    }
    CourseUnit whole = unit;
    for (Lesson& lesson : whole.lessons) {
        if (std::ranges::count(questions, lesson.id, &PickedQuestion::lesson) > 0) {
            lesson = wholeLesson(lesson);
        }
    }
    return makeReview(whole, questions);
}

Standing standingIn(const Lesson& lesson, const ProgressStore& store) {
    return {store.lesson(lesson.id).stepsDone(lesson), static_cast<int>(lesson.steps.size())};
}

Standing standingInReview(const CourseUnit& unit, const ProgressStore& store) {
    const Standing standing = standingIn(makeReview(unit, store.lesson(unit.reviewId()).questions), store);
    return standing.steps > 0 ? standing : Standing{0, reviewLength(unit)};
}

int ideasToRevisit(const CourseUnit& unit, const ProgressStore& store) {
    QStringList ideas;
    for (const PickedQuestion& question : candidates(unit, store)) {
        for (const QString& idea : question.returning) {
            ideas << question.lesson + u'/' + idea;
        }
    }
    ideas.removeDuplicates();
    return static_cast<int>(ideas.size());
}

} // namespace windfall::app
