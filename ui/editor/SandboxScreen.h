#pragma once

#include "app/editor/Recovery.h"
#include "ui/shell/Screen.h"

namespace windfall::app {
class RecentFiles;
}

namespace windfall::ui {

class Canvas;
class Document;
class Keeper;
class Lab;
class Runner;

/// One scene, to be built and run: the palette, the inspector and the lab.
class SandboxScreen : public Screen {
    Q_OBJECT

public:
    /// `recent` must outlive it.
    SandboxScreen(const app::Work& work, std::unique_ptr<app::Recovery> recovery, app::RecentFiles& recent);
    ~SandboxScreen() override;

    [[nodiscard]] Document& document() const { return *m_document; }
    [[nodiscard]] Runner& runner() const { return *m_runner; }
    [[nodiscard]] const QString& sceneTitle() const;
    [[nodiscard]] bool hasUnsavedWork() const;
    /// Calls `leave` at once, or when the user has saved or given up their work.
    void askBeforeLeaving(const std::function<void()>& leave);
    void takeOver(Screen& old) override;

signals:
    void newSceneWanted();
    /// With no path, the user is to choose one.
    void fileWanted(const QString& path);

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void addFileMenu(app::RecentFiles& recent);
    void addEditMenu();
    QLayout* makeHintRow();
    void showHint();
    void showTitle();
    void focusStage();
    void settle();

    Lab* m_lab;
    std::unique_ptr<Document> m_document;
    std::unique_ptr<Runner> m_runner;
    std::unique_ptr<Canvas> m_canvas;
    Keeper* m_keeper;
    QWidget* m_work;
    QLabel* m_hint;
    QString m_refusal;
};

} // namespace windfall::ui
