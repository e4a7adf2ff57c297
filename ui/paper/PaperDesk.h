#pragma once

#include "ui/paper/Handout.h"

#include <QWidget>

class QButtonGroup;
class QLabel;
class QPushButton;
class QVBoxLayout;

namespace windfall::ui {

class PagePreview;

/// A handout's options beside its pages, with the buttons that save and print it.
class PaperDesk : public QWidget {
    Q_OBJECT

public:
    explicit PaperDesk(const QString& title);

    /// None while they are being made.
    [[nodiscard]] const Pages& pages() const;

signals:
    void closed();

protected:
    /// It takes every key, since the screen behind it must not act unseen.
    void keyPressEvent(QKeyEvent* event) override;

    void addOption(const QString& label, QWidget* widget, int stretch = 0);
    /// A row of buttons, of which the first is chosen. They are named `name` and their index.
    QButtonGroup* addChoice(const QString& label, const char* name, const QStringList& choices);
    void showHandout(Handout handout);
    void showWaiting();
    void showProblem(const QString& message);

private:
    void paginate();
    void tell(const char* look, const QString& message);
    void chooseFile();
    void save(const QString& path);
    void print();

    QVBoxLayout* m_options;
    QButtonGroup* m_paper = nullptr;
    QLabel* m_status;
    QPushButton* m_save;
    QPushButton* m_print;
    PagePreview* m_preview;
    Handout m_handout;
};

} // namespace windfall::ui
