#pragma once

#include "app/lessons/Progress.h"
#include "app/lessons/Verdict.h"
#include "app/settings/StoredFile.h"

#include <functional>

namespace windfall::app {

/// One profile's progress, saved atomically at every change. Nothing here throws: when the file cannot be
/// read or written, progress is kept in memory and notice() says why.
class ProgressStore {
public:
    /// The guest's file: profiles/default.json in the user's application data.
    static QString standardPath();
    explicit ProgressStore(QString path = standardPath());
    /// Reads and writes no file. The seed picks the numbers.
    static ProgressStore inMemory(quint32 seed) { return ProgressStore(seed); }

    [[nodiscard]] const Profile& profile() const { return m_profile; }
    [[nodiscard]] LessonProgress lesson(const QString& lessonId) const;
    /// The lesson to continue, or empty.
    [[nodiscard]] const QString& lastLesson() const { return m_profile.lastLesson; }
    /// Empty for the guest.
    [[nodiscard]] const QString& name() const { return m_profile.name; }
    /// Something to tell the user in place, or empty. Look again after each change.
    [[nodiscard]] const QString& notice() const { return m_file.notice(); }

    /// The pupil has opened this step.
    void visit(const QString& lessonId, const QString& stepId);
    void record(const QString& lessonId, const QString& stepId, const Verdict& verdict);
    /// Keeps a response that is not yet handed in, such as a table of trials.
    void keepDraft(const QString& lessonId, const QString& stepId, const QString& response);
    /// For a step that asks nothing, when the pupil moves on.
    void markDone(const QString& lessonId, const QString& stepId);
    void recordHints(const QString& lessonId, const QString& stepId, int hintsSeen);
    /// Forgets the lesson's answers, and picks new numbers.
    void startAgain(const QString& lessonId);
    /// Likewise, for a review, which then has these questions.
    void startReview(const QString& reviewId, const std::vector<PickedQuestion>& questions);

    void setName(const QString& name);
    [[nodiscard]] bool hasWork() const;
    /// The lessons with work in `other` and none here.
    [[nodiscard]] QStringList lessonsToTakeFrom(const ProgressStore& other) const;
    /// Moves those here. `other` keeps its copy if this one may not have been saved.
    void takeFrom(ProgressStore& other);

private:
    explicit ProgressStore(quint32 seed) : m_file({}, 0), m_profile{seed}, m_isSaved(false) {}
    void change(const QString& lessonId, const std::function<void(LessonProgress&)>& edit);
    void changeProfile(const std::function<void()>& edit);
    void noteIdeas(LessonProgress& progress, const QString& stepId, const Verdict& verdict);
    [[nodiscard]] StoredFile::Reader reader();

    StoredFile m_file;
    Profile m_profile;
    bool m_isSaved = true;
};

} // namespace windfall::app
