#pragma once

#include <QPointer>
#include <QWidget>

#include <map>

class QHBoxLayout;

namespace windfall::app {
struct PreparedStep;
}

namespace windfall::ui {

class Lab;
class LessonPanel;

/// What the class sees, before it is magnified: a screen's own lab and lesson panel, on loan.
class ClassView : public QWidget {
    Q_OBJECT

public:
    /// `panel` may be null.
    ClassView(Lab& lab, LessonPanel* panel);
    ~ClassView() override;

    void borrow();
    void giveBack();

    /// It goes along the bottom.
    void addBar(QWidget* bar);
    void showWords(bool shown);
    /// Shows, in the place of all else, the show of hands for the step that is open. Each step keeps its own.
    void showTally(bool shown);
    /// The buttons along the bottom go on working while the pen is out.
    [[nodiscard]] bool takesInkAt(QPoint point) const;
    /// Lays it out for a screen of this size.
    void fitTo(QSize screen);

private:
    /// A widget, and what keeps its place at home.
    struct Loan {
        QPointer<QWidget> widget;
        QPointer<QWidget> placeholder;
    };

    void borrow(QWidget& widget, int stretch);
    void sizePanel();

    Lab& m_lab;
    LessonPanel* m_panel;
    QWidget* m_work;
    QHBoxLayout* m_row;
    QWidget* m_bar = nullptr;
    std::vector<Loan> m_loans;
    std::map<QString, QWidget*> m_tallies;
    int m_menuPixels = 0;
};

} // namespace windfall::ui
