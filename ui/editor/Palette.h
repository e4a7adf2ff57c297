#pragma once

#include <QFrame>

class QAbstractButton;
class QHBoxLayout;

namespace windfall::ui {

class Canvas;

/// The tools and the ready things in one row. Things that do not fit are in its last button's menu.
class Palette : public QFrame {
    Q_OBJECT

public:
    explicit Palette(Canvas& canvas, QWidget* parent = nullptr);

signals:
    void toolTaken();

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void take(const QString& id);
    void showTool();
    void showMore();

    Canvas& m_canvas;
    QHBoxLayout* m_row;
    std::vector<QAbstractButton*> m_buttons;
    QAbstractButton* m_more;
};

} // namespace windfall::ui
