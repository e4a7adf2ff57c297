#include "ui/editor/EditActions.h"

#include "app/editor/DraftFile.h"
#include "app/editor/Drawing.h"
#include "app/editor/Moves.h"
#include "app/editor/Structure.h"
#include "ui/controls/Widgets.h"
#include "ui/editor/Canvas.h"
#include "ui/import/ImportView.h"

#include <QClipboard>
#include <QGuiApplication>

namespace windfall::ui {
namespace {

constexpr double turnDegrees = 15;

} // namespace

EditActions::EditActions(Document& document, Canvas& canvas, QMenu* menu)
    : QObject(menu), m_document(document), m_canvas(canvas), m_menu(menu),
      m_undo(add({}, {QKeySequence::Undo}, [this] { m_document.history().undo(); })),
      m_redo(add({}, {Qt::CTRL | Qt::SHIFT | Qt::Key_Z, Qt::CTRL | Qt::Key_Y},
                 [this] { m_document.history().redo(); })) {
    menu->addSeparator();
    m_needSelection.push_back(add(tr("Cut"), {QKeySequence::Cut}, [this] {
        copy();
        remove();
    }));
    m_needSelection.push_back(add(tr("Copy"), {QKeySequence::Copy}, [this] { copy(); }));
    add(tr("Paste"), {QKeySequence::Paste}, [this] { paste(); });
    m_needSelection.push_back(add(tr("Duplicate"), {Qt::CTRL | Qt::Key_D}, [this] { duplicate(); }));
    m_needSelection.push_back(add(tr("Delete"), {Qt::Key_Delete, Qt::Key_Backspace}, [this] { remove(); }));
    menu->addSeparator();
    m_needSelection.push_back(add(tr("Turn left"), {Qt::Key_Comma}, [this] { turn(turnDegrees); }));
    m_needSelection.push_back(add(tr("Turn right"), {Qt::Key_Period}, [this] { turn(-turnDegrees); }));
    menu->addSeparator();
    add(tr("Select all"), {QKeySequence::SelectAll},
        [this] { m_document.select(app::movablesIn(m_document.layout())); });

    connect(&document.history(), &QUndoStack::indexChanged, this, &EditActions::refresh);
    connect(&document, &Document::selectionChanged, this, &EditActions::refresh);
    refresh();
}

/// In the middle of a gesture, any of them only takes that back.
QAction* EditActions::add(const QString& words, const QList<QKeySequence>& keys,
                          const std::function<void()>& action) {
    QAction* entry = m_menu->addAction(words, this, [this, action] {
        if (!m_canvas.cancel()) {
            action();
        }
    });
    entry->setShortcuts(keys);
    return entry;
}

void EditActions::refresh() {
    const QUndoStack& history = m_document.history();
    m_undo->setEnabled(history.canUndo());
    m_redo->setEnabled(history.canRedo());
    m_undo->setText(history.canUndo() ? literal(tr("Undo %1").arg(history.undoText())) : tr("Undo"));
    m_redo->setText(history.canRedo() ? literal(tr("Redo %1").arg(history.redoText())) : tr("Redo"));
    for (QAction* action : m_needSelection) {
        action->setEnabled(!m_document.selection().empty());
    }
}

/// As the text of a scene file.
void EditActions::copy() {
    const app::Layout& layout = m_document.layout();
    const app::Draft clip = app::excerpt(layout, app::withPinned(layout, m_document.selection()));
    QGuiApplication::clipboard()->setText(QString::fromStdString(app::textOf(clip)));
}

void EditActions::paste() {
    if (const QMimeData* cells = QGuiApplication::clipboard()->mimeData();
        cells != nullptr && carriesTable(*cells)) {
        emit tablePasted();
        return;
    }
    const Pointer pointer = m_canvas.pointer();
    m_document.edit(tr("paste"), [&](app::Draft& draft, const app::Layout&) {
        const QByteArray text = QGuiApplication::clipboard()->text().toUtf8();
        if (!text.trimmed().startsWith('{') || text.size() > app::maxFileBytes) {
            app::refuse(tr("There is nothing to paste. Select something and copy it first."));
        }
        const app::Json clip = app::parseJson(text, tr("The clipboard"));
        return app::placeClip(draft, app::readDraft({clip, tr("The clipboard")}), pointer.point,
                              pointer.snap);
    });
}

/// Beside the originals.
void EditActions::duplicate() {
    const app::Snap snap = m_canvas.pointer().snap;
    m_document.edit(tr("duplicate"), [&](app::Draft& draft, const app::Layout& layout) {
        const app::Ids ids = app::withPinned(layout, m_document.selection());
        const app::Bounds bounds = app::boundsOf(layout, layout.frame(), ids);
        const app::Draft clip = app::excerpt(layout, ids);
        if (bounds.isEmpty() || clip.elements().size() == 1) {
            app::refuse(tr("Select a body to duplicate. What joins or pushes it comes along."));
        }
        return app::placeClip(draft, clip, bounds.middle() + Vec2{bounds.size().x + 2 * snap.reach(), 0},
                              snap);
    });
}

void EditActions::remove() {
    m_document.edit(tr("delete"), [&](app::Draft& draft, const app::Layout& layout) {
        draft = app::without(layout, m_document.selection());
        return app::Made{};
    });
}

void EditActions::turn(double degrees) {
    m_document.edit(tr("turn"), [&](app::Draft& draft, const app::Layout& layout) {
        app::turn(draft, layout, m_document.selection(), degrees);
        return app::Made{};
    });
}

} // namespace windfall::ui
