#pragma once

#include <QObject>

class QAction;
class QKeyEvent;
class QMenu;

namespace windfall::ui {

class ClassView;
class Glass;
class Lab;
class LessonScreen;

/// All that a presenter can do, as keys and as bars of buttons.
class Remote : public QObject {
    Q_OBJECT

public:
    /// `lesson` may be null.
    Remote(Lab& lab, LessonScreen* lesson, ClassView& view, Glass& glass, QObject* parent);

    /// Each bar shows the same state.
    QWidget* makeBar();
    /// The keys that no widget may take: a clicker's, and those that move a curtain.
    bool handleKeyFirst(const QKeyEvent& event);
    /// The keys that no widget took.
    bool handleKeyLast(const QKeyEvent& event);
    void refresh();

signals:
    void leaveWanted();

private:
    QAction* add(const char* name, const QString& words, QKeyCombination key,
                 const std::function<void()>& act);
    void addTools();
    void fillViewMenu(QMenu* menu);
    /// Stage and graphs, then each alone, then each graph enlarged.
    void showNextView();
    void addResets(QMenu* menu);
    void turn(int steps);
    void onStepOpened();
    void escape();

    Lab& m_lab;
    LessonScreen* m_lesson;
    ClassView& m_view;
    Glass& m_glass;
    QList<QAction*> m_actions; ///< in the order of the bar; null leaves a gap
    QAction* m_back = nullptr;
    QAction* m_next = nullptr;
    QAction* m_words = nullptr;
    QAction* m_curtain = nullptr;
    QAction* m_pen = nullptr;
    QAction* m_undo = nullptr;
    QAction* m_clear = nullptr;
    QAction* m_hands = nullptr;
    QAction* m_answer = nullptr;
};

} // namespace windfall::ui
