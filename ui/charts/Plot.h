#pragma once

#include "ui/charts/Graph.h"

#include <QGraphicsView>

class QChart;
class QLineSeries;
class QValueAxis;

namespace windfall::ui {

/// A graph's curves, as Qt Charts series.
///
/// Qt Charts redraws the whole of a series whenever it changes, and everything whenever an axis moves. So the
/// axes seldom move, and each curve is a long series that is frozen and a short one that is live.
class Plot : public QGraphicsView {
    Q_OBJECT

public:
    explicit Plot(Graph graph, QWidget* parent = nullptr);

    /// In pixels. Later curves are thinner, so that one which lies on another hides only some of it.
    static double curveWidth(std::size_t curve);

    [[nodiscard]] const Graph& graph() const { return m_graph; }
    void refresh(const GraphView& view);

    /// The points in a curve's series: up to the cursor, or the pale ones that run on beyond it.
    [[nodiscard]] QList<QPointF> solidPoints(std::size_t curve) const;
    [[nodiscard]] QList<QPointF> palePoints(std::size_t curve) const;

signals:
    void seekRequested(double time);
    /// A factor below 1 shows less time.
    void zoomRequested(double factor, double aboutTime);
    void panRequested(double seconds);

protected:
    void drawBackground(QPainter* painter, const QRectF& exposed) override;
    void drawForeground(QPainter* painter, const QRectF& exposed) override;
    void resizeEvent(QResizeEvent* event) override;
    void changeEvent(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override { mousePressEvent(event); }
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    struct Curve {
        std::vector<QLineSeries*> kept;
        QLineSeries* pale = nullptr;
        QLineSeries* frozen = nullptr;
        QLineSeries* live = nullptr;
    };
    /// What the frozen series were made from, apart from the axes.
    struct Source {
        int edition = -1;
        double from = 0;
        double to = 0;
        double zeroHeight = 0;
        std::shared_ptr<const std::vector<app::Sample>> future{};

        friend bool operator==(const Source&, const Source&) = default;
    };

    void makeSeries();
    QLineSeries* addSeries(const QColor& colour, double width);
    void measure(app::Samples samples);
    void measureAll();
    /// Returns whether an axis moved.
    bool fitAxes();
    void layOut();
    void fill(QLineSeries* series, const QPolygonF& points) const;
    void fillPale();
    void fillSolid(bool afresh);
    [[nodiscard]] app::Samples inView(app::Samples samples) const;
    [[nodiscard]] double timeAt(double pixel) const;

    Graph m_graph;
    QChart* m_chart;
    QValueAxis* m_xAxis;
    QValueAxis* m_yAxis;
    std::vector<Curve> m_curves;
    Source m_source;
    Range m_xRange;
    Range m_yRange;
    QSize m_laidOutFor;
    double m_frozenUntil = 0;
    double m_paleUntil = 0;
    QRect m_cursorBox;
    double m_lastPointerX = 0;
};

} // namespace windfall::ui
