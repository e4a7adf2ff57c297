#pragma once

#include "app/editor/Recovery.h"
#include "ui/editor/Document.h"

#include <QFrame>
#include <QTimer>

class QLabel;

namespace windfall::ui {

/// Sees that a document is not lost: it saves it, keeps a spare copy while it is unsaved, and is itself the
/// bar that asks what to do with it before it is left.
class Keeper : public QFrame {
    Q_OBJECT

public:
    using Action = std::function<void()>;

    /// `work` says where the document belongs.
    Keeper(Document& document, const app::Work& work, std::unique_ptr<app::Recovery> recovery,
           QWidget* parent = nullptr);

    [[nodiscard]] const QString& title() const { return m_title; }
    [[nodiscard]] bool hasUnsavedWork() const;

    /// Each calls `then` only once the document is saved.
    void save(const Action& then = {});
    void saveAs(const Action& then = {});
    /// Calls `leave` at once, or when the user has saved or given up their work.
    void askBefore(const Action& leave);
    /// Of a keeper of the same work, which then has nothing left to keep.
    void takeOver(Keeper& old);

signals:
    /// The title, or whether there is unsaved work.
    void changed();
    void saved(const QString& path);
    void failed(const QString& message);
    void answered();

protected:
    void keyPressEvent(QKeyEvent* event) override;

private:
    void saveTo(const QString& path, const Action& then);
    void keepSpare();
    Action dismiss();

    Document& m_document;
    QString m_path;
    QString m_title;
    std::unique_ptr<app::Recovery> m_recovery;
    QTimer m_spareTimer;
    QLabel* m_question;
    Action m_leave;
    bool m_givenUp = false;
};

/// Opens a dialog that starts at `path`, or else at a name made of `title`. `chosen` is called only while
/// `owner` lives.
void askWhereToSave(QWidget& owner, const QString& path, const QString& title,
                    const std::function<void(const QString&)>& chosen);

} // namespace windfall::ui
