#include "app/classroom/LessonShelf.h"

#include "app/lessons/LessonFile.h"
#include "app/lessons/Outline.h"
#include "app/lessons/Review.h"
#include "app/lessons/SharedFile.h"

#include <QDir>

namespace windfall::app {
namespace {

Lesson wholeReview(CourseUnit unit, const std::vector<PickedQuestion>& questions, const QString& title) {
    for (Lesson& lesson : unit.lessons) {
        lesson = wholeLesson(lesson);
    }
    Lesson review = makeReview(unit, questions);
    review.title = title;
    return review;
}

} // namespace

QString LessonShelf::pathOf(const QString& lessonId) const {
    return m_folder + u'/' + fileNameFor(lessonId.section(u'@', 1), lessonFileSuffix);
}

std::shared_ptr<const Lesson> LessonShelf::open(const QString& path) {
    auto lesson = std::make_shared<const Lesson>(readLessonFile(path));
    m_known[lesson->id] = lesson;
    try {
        QDir().mkpath(m_folder);
        saveBytes(pathOf(lesson->id), readBytes(path));
    } catch (const InputError&) {
        // The pupil has the file itself, and the store says that nothing can be saved here.
        return lesson;
    }
    return lesson;
}

std::vector<std::shared_ptr<const Lesson>> LessonShelf::begunBy(const ProgressStore& store) {
    std::vector<std::shared_ptr<const Lesson>> begun;
    for (const auto& [id, progress] : store.profile().lessons) {
        if (id.contains(u'@') && !m_known.contains(id)) {
            try {
                m_known[id] =
                    std::make_shared<const Lesson>(lessonOf(readLessonDocument(pathOf(id)), pathOf(id)));
            } catch (const InputError&) {
                m_known[id] = nullptr;
            }
        }
        if (const auto known = m_known.find(id);
            known != m_known.end() && known->second && known->second->id == id) {
            begun.push_back(known->second);
        }
    }
    return begun;
}

std::vector<Homework> homeworkOf(const ProgressStore& store, const Course& course, LessonShelf& shelf) {
    std::vector<Homework> all;
    const auto add = [&](const QString& id, const QString& title, Standing standing,
                         std::function<Lesson()> read) {
        if (LessonProgress progress = store.lesson(id); !progress.steps.empty()) {
            all.push_back({id, title, standing.done, standing.steps, std::move(progress), std::move(read)});
        }
    };
    for (const std::shared_ptr<const Lesson>& lesson : shelf.begunBy(store)) {
        add(lesson->id, lesson->title, standingIn(*lesson, store), [lesson] { return *lesson; });
    }
    for (const CourseUnit& unit : course.units) {
        for (const Lesson& lesson : unit.lessons) {
            add(lesson.id, lesson.title, standingIn(lesson, store), [lesson] { return wholeLesson(lesson); });
        }
        const QString title = QCoreApplication::translate("LessonShelf", "Review: %1").arg(unit.title);
        add(unit.reviewId(), title, standingInReview(unit, store),
            [unit, title, questions = store.lesson(unit.reviewId()).questions] {
                return wholeReview(unit, questions, title);
            });
    }
    return all;
}

} // namespace windfall::app
