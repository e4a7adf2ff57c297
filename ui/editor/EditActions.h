#pragma once

#include "ui/editor/Document.h"

class QAction;
class QMenu;

namespace windfall::ui {

class Canvas;

/// Fills the menu Edit: undo, the clipboard, and what can be done to a selection.
class EditActions : public QObject {
    Q_OBJECT

public:
    EditActions(Document& document, Canvas& canvas, QMenu* menu);

    [[nodiscard]] QAction* undo() const { return m_undo; }
    [[nodiscard]] QAction* redo() const { return m_redo; }

signals:
    /// The clipboard holds cells, and nothing of a scene.
    void tablePasted();

private:
    QAction* add(const QString& words, const QList<QKeySequence>& keys, const std::function<void()>& action);
    void refresh();
    void copy();
    void paste();
    void duplicate();
    void remove();
    void turn(double degrees);

    Document& m_document;
    Canvas& m_canvas;
    QMenu* m_menu;
    QAction* m_undo;
    QAction* m_redo;
    std::vector<QAction*> m_needSelection;
};

} // namespace windfall::ui
