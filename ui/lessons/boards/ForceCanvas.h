#pragma once

#include "ui/lessons/boards/ForceDrawing.h"

#include <QWidget>

namespace windfall::ui {

/// Where a pupil adds and aims the arrows of a ForceDrawing.
class ForceCanvas : public QWidget {
    Q_OBJECT

public:
    ForceCanvas(app::ForceSheet sheet, app::BodySpec body);

    [[nodiscard]] const std::vector<app::NamedForce>& arrows() const { return m_arrows; }
    void setArrows(std::vector<app::NamedForce> arrows);
    /// Adds an arrow in a direction that suggests nothing, and selects it.
    void add(const QString& name);
    void removeSelected();
    void settle();
    void reveal();
    /// Where the tip of an arrow from the body's centre lies, in pixels.
    [[nodiscard]] QPointF toScreen(Vec2 vector) const;

signals:
    void edited();

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] double snapped(double angle) const;
    void aim(double angle, double size);
    void describe();

    ForceDrawing m_drawing;
    std::vector<app::NamedForce> m_arrows;
    std::size_t m_selected = 0;
    bool m_settled = false;
    bool m_revealed = false;
};

} // namespace windfall::ui
