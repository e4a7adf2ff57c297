#pragma once

#include "ui/lessons/boards/GraphPad.h"

namespace windfall::ui {

/// A graph to draw on. The pointer draws freely; the arrow keys move a pen from stop to stop.
class SketchPad : public GraphPad {
    Q_OBJECT

public:
    SketchPad(const app::SketchSheet& sheet, const app::Experiment& experiment);

    void clear();
    void settle();
    [[nodiscard]] bool isSettled() const { return m_settled; }
    /// The column at which the keys' pen stands.
    [[nodiscard]] int penColumn() const { return m_stops[m_stop]; }
    [[nodiscard]] double penHeight() const { return m_penHeight; }

signals:
    void drawn();

protected:
    void paintExtras(QPainter& painter, Labels& labels) override;
    [[nodiscard]] QStringList describeExtras() const override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Spot {
        int column = 0;
        double height = 0;
    };

    [[nodiscard]] Spot spotAt(QPointF pixel) const;
    [[nodiscard]] double withinPaper(double height) const;
    void drawLine(Spot from, Spot to);
    void movePen(int stops, double climb);

    app::SketchSheet m_sheet;
    bool m_settled = false;
    Spot m_pointer;
    std::vector<int> m_stops; ///< columns; a mark has one on each side, so that a jump can be drawn
    std::size_t m_stop = 0;
    double m_penHeight = 0;
    bool m_showsPen = false;
};

} // namespace windfall::ui
