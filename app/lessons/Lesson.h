#pragma once

#include "app/lessons/Setup.h"

#include <QStringList>

#include <memory>

namespace windfall::app {

inline constexpr int lessonFormat = 1;

class Task;
struct Bundle;
struct SceneFile;

/// A step as it is written. prepareStep() turns it into what one pupil sees.
struct Step {
    QString id;
    QString kind;              ///< the name of a StepKind
    QString phase;             ///< question, predict, observe, explore, explain or apply
    bool isPrediction = false; ///< it is recorded, and not marked
    QString title;
    QString text;
    QString question;
    QStringList hints;
    QStringList claims; ///< conditions on its values that its text relies on
    Setup setup;
    Display display;
    std::shared_ptr<const Task> task; ///< what its kind asks of the pupil
};

/// A wrong idea that pupils hold. Wrong options and answers name one by its id.
struct Misconception {
    QString id;
    QString text;
};

/// A marked step that stands alone, for the review at the end of the lesson's unit.
struct ReviewQuestion {
    Step step;
    QStringList misconceptions; ///< the ids of those that its wrong answers name
};

/// Translated markup, without values. The answers come from the steps: see answerKey().
struct TeacherNotes {
    QString aim;
    QString priorKnowledge;
    int minutes = 0;
    QStringList ask;
    QString simplified; ///< what the scenes leave out
    QStringList syllabus;
};

/// A plain value, safe to copy to another thread. Its text is translated as it is read.
struct Lesson {
    QString id; ///< what its progress is kept under. That of a lesson file is ID@EDITION.
    QString folder;
    std::shared_ptr<const Bundle> bundle; ///< what a lesson file has in place of a folder; else null
    QString title;
    QString summary;
    QString card; ///< its picture is :/art/cards/CARD.svg
    std::vector<Misconception> misconceptions;
    TeacherNotes teacher;
    std::vector<Step> steps;
    std::vector<ReviewQuestion> review;
    /// In a unit's review, for each step, the lesson that it comes from. Otherwise empty.
    std::vector<std::shared_ptr<const Lesson>> sources;

    /// The id without an edition.
    [[nodiscard]] QString writtenId() const { return id.section(u'@', 0, 0); }
    /// These two name the files in messages. Read them with the three below.
    [[nodiscard]] QString file() const;
    [[nodiscard]] QString controlsFile() const;
    [[nodiscard]] QStringList sceneNames() const;
    /// One of sceneNames(). Throws InputError.
    [[nodiscard]] SceneFile scene(const QString& name) const;
    /// The XML of its Designer form; empty if it has none. Throws InputError.
    [[nodiscard]] QByteArray controlsForm() const;
    /// The index of a step, or -1.
    [[nodiscard]] int indexOf(const QString& stepId) const;
    /// The same lesson, with its review questions as further steps.
    [[nodiscard]] Lesson withReview() const;
    /// The lesson whose folder holds a step's scenes and controls.
    [[nodiscard]] const Lesson& sourceOf(int index) const;
};

/// Reads the id of a lesson, unit, step or option. Throws InputError.
QString readId(const JsonNode& node);

/// Reads a lesson's folder without simulating. Throws InputError.
Lesson readLesson(const QString& folder);
/// Reads what lesson.json holds into a lesson that has only its folder or its bundle. Throws InputError.
Lesson readLesson(const JsonNode& root, Lesson lesson);

} // namespace windfall::app
