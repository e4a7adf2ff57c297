#include "app/lessons/ProgressStore.h"

#include "app/lessons/ProgressFile.h"

#include <QRandomGenerator>

namespace windfall::app {

QString ProgressStore::standardPath() {
    return StoredFile::inUserData("profiles/default.json");
}

ProgressStore::ProgressStore(QString path)
    : m_file(std::move(path), progressFormat), m_profile{QRandomGenerator::global()->generate()} {
    m_file.load(reader());
}

LessonProgress ProgressStore::lesson(const QString& lessonId) const {
    const auto found = m_profile.lessons.find(lessonId);
    return found == m_profile.lessons.end() ? LessonProgress{m_profile.seed} : found->second;
}

void ProgressStore::visit(const QString& lessonId, const QString& stepId) {
    change(lessonId, [&](LessonProgress& progress) { progress.currentStep = stepId; });
}

void ProgressStore::record(const QString& lessonId, const QString& stepId, const Verdict& verdict) {
    if (verdict.outcome == Outcome::None || verdict.outcome == Outcome::Unclear) {
        return;
    }
    change(lessonId, [&](LessonProgress& progress) {
        StepProgress& step = progress.steps[stepId];
        // Trying things out after solving a step is not a mistake.
        if (step.done && verdict.outcome == Outcome::Wrong) {
            return;
        }
        noteIdeas(progress, stepId, verdict);
        step.done = verdict.completesStep();
        step.response = verdict.response;
        step.wrongTries += verdict.outcome == Outcome::Wrong ? 1 : 0;
        constexpr qsizetype mostWrongAnswers = 10;
        if (verdict.outcome == Outcome::Wrong && !verdict.response.isEmpty() &&
            step.wrongAnswers.size() < mostWrongAnswers) {
            step.wrongAnswers << verdict.response;
        }
        if (!verdict.misconception.isEmpty() && !step.misconceptions.contains(verdict.misconception)) {
            step.misconceptions << verdict.misconception;
        }
    });
}

void ProgressStore::keepDraft(const QString& lessonId, const QString& stepId, const QString& response) {
    change(lessonId, [&](LessonProgress& progress) {
        if (StepProgress& step = progress.steps[stepId]; !step.done) {
            step.response = response;
        }
    });
}

/// An idea belongs to its lesson, even when it is missed or put right in a review.
void ProgressStore::noteIdeas(LessonProgress& progress, const QString& stepId, const Verdict& verdict) {
    QStringList* missed = &progress.missed;
    const auto question = std::ranges::find(progress.questions, stepId, &PickedQuestion::id);
    if (question != progress.questions.end()) {
        missed =
            &m_profile.lessons.try_emplace(question->lesson, lesson(question->lesson)).first->second.missed;
        if (verdict.outcome == Outcome::Right && progress.step(stepId).wrongTries == 0) {
            missed->removeIf([&](const QString& idea) { return question->returning.contains(idea); });
        }
    }
    if (!verdict.misconception.isEmpty() && !missed->contains(verdict.misconception)) {
        *missed << verdict.misconception;
    }
}

void ProgressStore::markDone(const QString& lessonId, const QString& stepId) {
    change(lessonId, [&](LessonProgress& progress) { progress.steps[stepId].done = true; });
}

void ProgressStore::recordHints(const QString& lessonId, const QString& stepId, int hintsSeen) {
    change(lessonId, [&](LessonProgress& progress) {
        int& seen = progress.steps[stepId].hintsSeen;
        seen = std::max(seen, hintsSeen);
    });
}

void ProgressStore::startAgain(const QString& lessonId) {
    startReview(lessonId, lesson(lessonId).questions);
}

void ProgressStore::startReview(const QString& reviewId, const std::vector<PickedQuestion>& questions) {
    change(reviewId, [&](LessonProgress& progress) {
        progress = {.seed = QRandomGenerator::global()->generate(), .questions = questions};
    });
}

void ProgressStore::setName(const QString& name) {
    changeProfile([&] { m_profile.name = name; });
}

bool ProgressStore::hasWork() const {
    return std::ranges::any_of(m_profile.lessons,
                               [](const auto& entry) { return !entry.second.steps.empty(); });
}

QStringList ProgressStore::lessonsToTakeFrom(const ProgressStore& other) const {
    QStringList ids;
    for (const auto& [id, progress] : other.m_profile.lessons) {
        if (!progress.steps.empty() && lesson(id).steps.empty()) {
            ids << id;
        }
    }
    return ids;
}

void ProgressStore::takeFrom(ProgressStore& other) {
    // Another running copy may have added to either.
    other.changeProfile([] {});
    QStringList ids;
    changeProfile([&] {
        ids = lessonsToTakeFrom(other);
        for (const QString& id : std::as_const(ids)) {
            m_profile.lessons[id] = other.lesson(id);
        }
        if (ids.contains(other.lastLesson())) {
            m_profile.lastLesson = other.lastLesson();
        }
    });
    if (notice().isEmpty()) {
        other.changeProfile([&] {
            std::erase_if(other.m_profile.lessons,
                          [&](const auto& entry) { return ids.contains(entry.first); });
            if (ids.contains(other.lastLesson())) {
                other.m_profile.lastLesson.clear();
            }
            // Or else the next guest would get the same numbers.
            other.m_profile.seed = QRandomGenerator::global()->generate();
        });
    }
}

void ProgressStore::change(const QString& lessonId, const std::function<void(LessonProgress&)>& edit) {
    changeProfile([&] {
        LessonProgress progress = lesson(lessonId);
        edit(progress);
        m_profile.lessons[lessonId] = std::move(progress);
        m_profile.lastLesson = lessonId;
    });
}

void ProgressStore::changeProfile(const std::function<void()>& edit) {
    if (!m_isSaved) {
        edit();
        return;
    }
    m_file.update(reader(), [&] {
        edit();
        return toJson(m_profile);
    });
}

StoredFile::Reader ProgressStore::reader() {
    return [this](const JsonNode& root) { m_profile = readProfile(root); };
}

} // namespace windfall::app
