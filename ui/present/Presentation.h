#pragma once

#include <QPointer>
#include <QWidget>

#include <memory>

class QAbstractButton;
class QGraphicsScene;

namespace windfall::ui {

class ClassView;
class Glass;
class Lab;
class Lens;
class LessonScreen;
class Remote;

/// Shows a lab to a class. With one screen it is the class's view. With two, that goes to the other screen,
/// and this is the teacher's desk: a small copy of it that can be worked, the buttons, the notes and the
/// answers.
///
/// There is only ever one class's view, and screens merely look at it. So one may come or go at any time.
class Presentation : public QWidget {
    Q_OBJECT

public:
    /// `lesson` may be null.
    Presentation(Lab& lab, LessonScreen* lesson, QWidget* parent);
    ~Presentation() override;

    /// Curtains, strokes and tallies are kept from one time to the next.
    void start();
    void stop();

    [[nodiscard]] ClassView& classView() const { return *m_view; }
    /// The window on the other screen, or null.
    [[nodiscard]] Lens* projector() const { return m_projector.get(); }

signals:
    void leaveWanted();

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void buildDesk(LessonScreen* lesson);
    void watch(Lens& lens);
    void takeUnusedKey(QKeyEvent* event);
    /// The teacher's, and the class's if that is another.
    [[nodiscard]] std::pair<QScreen*, QScreen*> chooseScreens() const;
    void arrange();
    void fitView();

    Lab& m_lab;
    QGraphicsScene* m_scene;
    ClassView* m_view;
    Glass* m_glass;
    Remote* m_remote;
    Lens* m_lens;
    std::unique_ptr<Lens> m_projector;
    QWidget* m_classBar;
    QAbstractButton* m_barOnBoard = nullptr;
    QWidgetList m_deskParts;
    QPointer<QScreen> m_lost; ///< a screen that is going
    Qt::WindowStates m_stateBefore;
    QRect m_geometryBefore;
    std::size_t m_swaps = 0;
    bool m_running = false;
};

} // namespace windfall::ui
