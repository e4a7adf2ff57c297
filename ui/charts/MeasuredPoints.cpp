#include "ui/charts/MeasuredPoints.h"

#include "app/compare/Comparison.h"
#include "ui/theme/Theme.h"

#include <QPainter>

#include <algorithm>
#include <array>

namespace windfall::ui {
namespace {

constexpr double roomForMarker = 4; ///< px across for each point

} // namespace

app::ColourRole colourOfMeasurement(std::size_t index) {
    using enum app::ColourRole;
    constexpr std::array roles{Friction, Applied, Net, Kinetic, Normal};
    return roles.at(index % roles.size());
}

void paintMeasuredMarker(QPainter& painter, QPointF centre, std::size_t index, double radius) {
    static const std::vector<QPolygonF> shapes{{{-0.9, -0.9}, {0.9, -0.9}, {0.9, 0.9}, {-0.9, 0.9}},
                                               {{0, -1.2}, {1.1, 0.8}, {-1.1, 0.8}},
                                               {{0, -1.2}, {1.2, 0}, {0, 1.2}, {-1.2, 0}}};
    painter.setPen(QPen(Theme::current().colour(colourOfMeasurement(index)), 1.6));
    painter.setBrush(Qt::NoBrush);
    if (index % 4 == 0) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(
            QTransform(radius, 0, 0, radius, centre.x(), centre.y()).map(shapes[index % 4 - 1]));
    }
}

app::ColourRole MeasuredPoints::colour() const {
    return colourOfMeasurement(m_index);
}

QPolygonF MeasuredPoints::outline(int columns) const {
    const std::vector<QPointF> points =
        m_measurement.outline(m_measurement.firstTime(), m_measurement.lastTime(), columns);
    return QList<QPointF>(points.begin(), points.end());
}

const std::vector<QPointF>& MeasuredPoints::within(Range time, int columns) const {
    if (const std::tuple wanted(time.min, time.max, columns); std::exchange(m_pointsFor, wanted) != wanted) {
        m_points = m_measurement.outline(time.min, time.max, columns);
    }
    return m_points;
}

void MeasuredPoints::paint(QPainter& painter, const Graph& graph, bool pale) const {
    const std::vector<QPointF>& points =
        within({graph.x.min, graph.x.max}, std::max(1, qRound(graph.area.width())));
    if (points.empty()) {
        return;
    }
    const auto [first, last] = m_measurement.indices(graph.x.min, graph.x.max);
    const double width = (points.back().x() - points.front().x()) * graph.pixelsPerUnit().x();
    const QColor ink = Theme::current().colour(colour());
    painter.save();
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setOpacity(pale ? 0.25 : 1);
    if (last - first > points.size()) {
        // Wider than a curve, which lies on top.
        for (std::size_t i = 0; i + 1 < points.size(); i += 2) {
            const QRectF bar(graph.toScreen(points[i + 1]) - QPointF(0, 3),
                             graph.toScreen(points[i]) + QPointF(1, 3));
            painter.fillRect(bar.toAlignedRect(), Theme::current().pale(ink, 0.7F));
        }
    } else if (roomForMarker * static_cast<double>(points.size()) < std::max(width, 160.0)) {
        for (const QPointF point : points) {
            paintMeasuredMarker(painter, graph.toScreen(point), m_index);
        }
    } else {
        painter.setPen(Qt::NoPen);
        painter.setBrush(Theme::current().pale(ink, 0.7F));
        for (const QPointF point : points) {
            painter.drawEllipse(graph.toScreen(point), 3.2, 3.2);
        }
    }
    painter.restore();
}

std::vector<MeasuredPoints> measuredPointsOf(const Graph& graph) {
    std::vector<MeasuredPoints> all;
    for (const app::Comparison::Tied& tied : graph.experiment.comparison().shown()) {
        const QString& formula = tied.tie.value;
        if (!graph.spec.against &&
            std::ranges::count(graph.spec.curves, formula, &app::CurveSpec::value) > 0) {
            app::Measurement measurement = tied.measurement;
            const double shift = graph.experiment.measured(formula) - graph.experiment.reading(formula);
            measurement.zeroShift += std::isfinite(shift) ? shift : 0;
            all.emplace_back(std::move(measurement), tied.index);
        }
    }
    return all;
}

} // namespace windfall::ui
