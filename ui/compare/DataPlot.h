#pragma once

#include "ui/charts/MeasuredPoints.h"

#include <QWidget>

namespace windfall::ui {

/// What a DataPlot shows. Times are the run's.
struct DataChart {
    struct Line {
        QString name;
        QPolygonF points;
        std::optional<app::ColourRole> colour;
        bool dashed = false;
        bool setsScale = true; ///< the axis makes room for it
    };

    QString title{};
    Range time{0, 1};
    std::optional<MeasuredPoints> points{};
    std::optional<MeasuredPoints> leftOut{}; ///< drawn pale, under the points
    std::vector<Line> lines{};
    std::optional<Range> range{}; ///< has a handle at each end
    bool isAboutZero = false;     ///< the axis reaches as far down as up
};

/// A large graph of one measured series, with curves through it and a range that the user can move.
class DataPlot : public QWidget {
    Q_OBJECT

public:
    DataPlot(const app::Experiment& experiment, const char* name);

    void setChart(DataChart chart);
    [[nodiscard]] const DataChart& chart() const { return m_chart; }
    [[nodiscard]] double xOf(double time) const { return m_graph.toScreen({time, 0}).x(); }

signals:
    void rangeMoved(windfall::physics::Range range);

protected:
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    void fitAxes();
    void paintHeading(QPainter& painter) const;
    void paintRange(QPainter& painter, Range range) const;
    void moveEnd(bool isLast, double time);

    DataChart m_chart;
    Graph m_graph;
    std::optional<bool> m_holdsLast; ///< which handle is being dragged, if any
};

} // namespace windfall::ui
