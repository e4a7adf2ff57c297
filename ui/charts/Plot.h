#pragma once

#include "ui/charts/Curves.h"
#include "ui/charts/MeasuredPoints.h"

#include <QGraphicsView>

class QValueAxis;

namespace windfall::ui {

/// A graph's curves on their axes. Qt Charts redraws everything whenever an axis moves, so they seldom do.
class Plot : public QGraphicsView {
    Q_OBJECT

public:
    explicit Plot(Graph graph, QWidget* parent = nullptr);

    [[nodiscard]] const Graph& graph() const { return m_graph; }
    void refresh(const GraphView& view);
    /// Shows the slope and area of this curve alone, or of all again if it was picked already.
    void pick(std::size_t curve);

    /// The points in a curve's series: up to the cursor, or the pale ones that run on beyond it.
    [[nodiscard]] QList<QPointF> solidPoints(std::size_t curve) const { return m_curves.solidPoints(curve); }
    [[nodiscard]] QList<QPointF> palePoints(std::size_t curve) const { return m_curves.palePoints(curve); }
    [[nodiscard]] const Curves& curves() const { return m_curves; }
    [[nodiscard]] const std::vector<MeasuredPoints>& measured() const { return m_measured; }

signals:
    void seekRequested(double time);
    /// A factor below 1 shows less time.
    void zoomRequested(double factor, double aboutTime);
    void panRequested(double seconds);
    void pickChanged();

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void showEvent(QShowEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    /// What the frozen series were made from, apart from the axes.
    struct Source {
        int edition = -1;
        double from = 0;
        double to = 0;
        double zeroHeight = 0;
        std::shared_ptr<const std::vector<app::Sample>> future{};

        friend bool operator==(const Source&, const Source&) = default;
    };

    void startAfresh();
    void measure(app::Samples samples);
    void measureAll();
    /// Returns whether they have changed.
    bool takeMeasurements();
    /// Returns whether an axis moved.
    bool fitAxes();
    void layOut();
    /// Of the recorded point that lies nearest, on a graph against another quantity.
    [[nodiscard]] double timeNearest(QPointF pixel) const;
    [[nodiscard]] double timeAt(double pixel) const;

    Graph m_graph;
    QChart* m_chart;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    Curves m_curves;
    std::vector<MeasuredPoints> m_measured;
    Source m_source;
    Range m_xRange;
    Range m_yRange;
    QSize m_laidOutFor;
    QRect m_cursorBox;
    bool m_cached = true;
    double m_lastPointerX = 0;
};

} // namespace windfall::ui
