#pragma once

#include "app/writer/SceneWords.h"

#include <QObject>
#include <QTimer>

#include <deque>

namespace windfall::app {

/// The contents of a lesson file while it is being written. Every change can be undone. Until they are saved,
/// a spare copy is kept, so that neither leaving nor a crash loses them.
class LessonDraft : public QObject {
    Q_OBJECT

public:
    /// `path` is the file that has these contents, if one has. Throws InputError.
    LessonDraft(Json document, QString path, QString sparePath);
    ~LessonDraft() override;

    [[nodiscard]] const Json& document() const { return m_document; }
    [[nodiscard]] const QString& path() const { return m_path; }
    [[nodiscard]] const QString& sparePath() const { return m_sparePath; }
    /// Of the scene that a step uses. It is good until the next change.
    [[nodiscard]] const SceneWords& sceneOf(const JsonPath& step);

    /// Changes in a row that name the same `typingAt` are undone together. If `edit` throws, nothing changes.
    void change(const std::function<void(Json&)>& edit, const JsonPath& typingAt = {});
    [[nodiscard]] bool canUndo() const { return !m_past.empty(); }
    [[nodiscard]] bool canRedo() const { return !m_future.empty(); }
    /// Each gives the part in which something changed.
    JsonPath undo();
    JsonPath redo();

    /// Whether there is work that no lesson file has.
    [[nodiscard]] bool isUnsaved() const { return m_document != m_saved; }
    /// Throws InputError, and then leaves the file as it was.
    void save(const QString& path);
    /// Now, rather than in a moment.
    void keepSpare();
    /// Why the spare copy could not be kept, or empty.
    [[nodiscard]] const QString& notice() const { return m_notice; }

signals:
    /// Its contents, or whether they are saved.
    void changed();
    void noticeChanged();

private:
    JsonPath travel(std::deque<Json>& from, std::deque<Json>& to);
    void replace(Json document);

    Json m_document;
    Json m_saved;
    QString m_path;
    QString m_sparePath;
    QString m_notice;
    std::deque<Json> m_past;
    std::deque<Json> m_future;
    JsonPath m_typingAt;
    std::map<QString, SceneWords> m_scenes;
    QTimer m_spareTimer;
};

} // namespace windfall::app
