#pragma once

#include "app/classroom/LessonShelf.h"
#include "app/files/JsonFile.h"

#include <QObject>

namespace windfall::app {
class LessonDraft;
class Profiles;
struct Playground;
} // namespace windfall::app

Q_MOC_INCLUDE("ui/shell/Screen.h")

namespace windfall::ui {

class Screen;

/// The window's one way in to writing lessons, opening lesson files, handing work in and reading a class's.
class TeacherKit : public QObject {
    Q_OBJECT

public:
    /// The first three must outlive its screens. It keeps lesson files and drafts below `folder`.
    TeacherKit(const app::Course& course, const std::vector<app::Playground>& playgrounds,
               app::Profiles& profiles, const QString& folder, QWidget* window);
    ~TeacherKit() override;

    [[nodiscard]] QWidget* makeHomeRow();

    /// Whether it is a lesson file or a hand-in.
    static bool opens(const QString& path);
    /// A lesson file opens for the pupil, and a hand-in with the others of its folder. Throws InputError.
    void show(const QString& path);
    /// The same, but it emits failed().
    void open(const QString& path);

    void writeLessonFrom(const app::Json& scene, const QString& title);
    /// With a lesson's id, only that lesson is ticked at first.
    void showHandIn(const QString& lessonId);
    void showClass(const QString& folder);

signals:
    void screenWanted(windfall::ui::Screen* screen);
    void lessonWanted(const std::shared_ptr<const windfall::app::Lesson>& lesson);
    void failed(const QString& message);

protected:
    /// Holds the window open, once, over a lesson of which no copy could be kept.
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void showStart();
    void write(const app::Json& document, const QString& path, const QString& sparePath);
    void showWriter(const QStringList& part);
    void showPreview(const QStringList& part);
    /// Emits failed() with the InputError that `action` throws.
    void attempt(const std::function<void()>& action);

    const app::Course& m_course;
    const std::vector<app::Playground>& m_playgrounds;
    app::Profiles& m_profiles;
    QString m_draftFolder;
    app::LessonShelf m_shelf;
    std::shared_ptr<app::LessonDraft> m_draft;
    bool m_hasWarned = false;
};

} // namespace windfall::ui
