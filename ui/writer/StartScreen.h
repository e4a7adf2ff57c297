#pragma once

#include "app/files/JsonFile.h"
#include "ui/shell/Screen.h"

namespace windfall::app {
struct Course;
struct Playground;
} // namespace windfall::app

namespace windfall::ui {

/// Where a lesson begins: with a scene, a built-in lesson, a lesson file, or a draft that was never saved.
class StartScreen : public Screen {
    Q_OBJECT

public:
    StartScreen(const app::Course& course, const std::vector<app::Playground>& playgrounds,
                const QString& draftFolder);

signals:
    /// The contents of a lesson file, and its path if it has one.
    void chosen(const windfall::app::Json& document, const QString& path);
    /// Both name a draft's spare copy.
    void resumed(const QString& spare);
    void discarded(const QString& spare);

private:
    void addDraft(QVBoxLayout* column, const QString& spare);
    void chooseScene();
    void chooseLessonFile();
    /// Shows the InputError that `read` throws.
    void begin(const std::function<app::Json()>& read, const QString& path = {});
};

} // namespace windfall::ui
