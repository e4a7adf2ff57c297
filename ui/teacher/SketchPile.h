#pragma once

#include "app/classroom/Findings.h"
#include "app/lessons/judges/Trace.h"

#include <QWidget>

namespace windfall::ui {

/// Everybody's sketch of one graph, over the true curve. The pointer, or Left and Right, picks one out by
/// name.
class SketchPile : public QWidget {
    Q_OBJECT

public:
    SketchPile(const std::vector<app::PupilsStep>& pile, const QStringList& pupils);

    struct Sketch {
        QString pupil;
        bool right = false;
        app::Trace trace;
    };

    [[nodiscard]] const std::vector<Sketch>& sketches() const { return m_sketches; }
    [[nodiscard]] const app::Trace& truth() const { return m_truth; }

protected:
    void paintEvent(QPaintEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    [[nodiscard]] QRectF area() const;
    [[nodiscard]] double yOf(double value) const;
    [[nodiscard]] QPolygonF pointsOf(const app::Trace& trace) const;
    void paintAxes(QPainter& painter) const;
    void paintKey(QPainter& painter) const;
    void paintPile();
    void pick(int index);

    app::Drawing m_paper;
    app::Trace m_truth;
    std::vector<Sketch> m_sketches;
    int m_picked = -1;
    QPixmap m_picture; ///< all but the sketch that is picked
};

} // namespace windfall::ui
