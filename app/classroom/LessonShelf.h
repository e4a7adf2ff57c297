#pragma once

#include "app/lessons/Course.h"
#include "app/lessons/ProgressStore.h"

namespace windfall::app {

/// Keeps a copy of each lesson file that was opened, so that a pupil can go on with it, and hand it in, when
/// the download is long gone.
class LessonShelf {
public:
    explicit LessonShelf(QString folder) : m_folder(std::move(folder)) {}

    /// Reads a lesson file, and keeps a copy if the disk allows. Throws InputError.
    std::shared_ptr<const Lesson> open(const QString& path);
    /// Those of the lesson files that a pupil has begun which are still to be had.
    std::vector<std::shared_ptr<const Lesson>> begunBy(const ProgressStore& store);

private:
    [[nodiscard]] QString pathOf(const QString& lessonId) const;

    QString m_folder;
    std::map<QString, std::shared_ptr<const Lesson>> m_known; ///< by id; null if it cannot be read
};

/// Something that a pupil can hand in.
struct Homework {
    QString id;
    QString title;
    int done = 0;
    int steps = 0;
    LessonProgress progress;
    /// Reads the whole lesson, on any thread. Throws InputError.
    std::function<Lesson()> read;
};

/// Each lesson file, lesson and review in which the pupil has done anything.
std::vector<Homework> homeworkOf(const ProgressStore& store, const Course& course, LessonShelf& shelf);

} // namespace windfall::app
