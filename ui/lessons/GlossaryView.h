#pragma once

#include <QFrame>

class QLineEdit;
class QTextBrowser;

namespace windfall::ui {

/// The whole glossary, under a field that searches it.
class GlossaryView : public QFrame {
    Q_OBJECT

public:
    /// The terms with these ids are listed without their definitions, which would give away an answer.
    explicit GlossaryView(QStringList withheld);

signals:
    void closed();

protected:
    void changeEvent(QEvent* event) override;
    /// Esc closes it, and the keys that scroll move the list. No key reaches the screen behind.
    void keyPressEvent(QKeyEvent* event) override;

private:
    void write();

    QLineEdit* m_search;
    QTextBrowser* m_list;
    QStringList m_withheld;
};

} // namespace windfall::ui
