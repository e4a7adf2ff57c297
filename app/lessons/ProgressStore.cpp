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
        step.done = verdict.completesStep();
        step.response = verdict.response;
        step.wrongTries += verdict.outcome == Outcome::Wrong ? 1 : 0;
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
    change(lessonId, [](LessonProgress& progress) { progress = {QRandomGenerator::global()->generate()}; });
}

void ProgressStore::change(const QString& lessonId, const std::function<void(LessonProgress&)>& edit) {
    m_file.update(reader(), [&] {
        LessonProgress progress = lesson(lessonId);
        edit(progress);
        m_profile.lessons[lessonId] = std::move(progress);
        m_profile.lastLesson = lessonId;
        return toJson(m_profile);
    });
}

StoredFile::Reader ProgressStore::reader() {
    return [this](const JsonNode& root) { m_profile = readProfile(root); };
}

} // namespace windfall::app
