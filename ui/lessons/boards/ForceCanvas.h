#pragma once

#include "app/lessons/Sheet.h"
#include "ui/stage/Arrow.h"

#include <QWidget>

namespace windfall::ui {

/// One body by itself, with the pupil's arrows on it. An arrow of length 1 reaches the outer ring.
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
    [[nodiscard]] double reach() const;
    /// The pupil's arrows, in order, and then the true ones once they are revealed.
    [[nodiscard]] std::vector<Arrow> shownArrows() const;
    [[nodiscard]] QString labelBesideTruth(const app::NamedForce& own) const;
    [[nodiscard]] double snapped(double angle) const;
    void aim(double angle, double size);
    void describe();
    void paintBody(QPainter& painter);

    app::ForceSheet m_sheet;
    app::BodySpec m_body;
    ArtCache m_art;
    std::vector<app::NamedForce> m_arrows;
    std::size_t m_selected = 0;
    bool m_settled = false;
    bool m_revealed = false;
};

} // namespace windfall::ui
