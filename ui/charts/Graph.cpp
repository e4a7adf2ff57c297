#include "ui/charts/Graph.h"

#include "app/stage/Figures.h"
#include "ui/stage/Sprite.h"
#include "ui/theme/Theme.h"

#include <QPainter>

namespace windfall::ui {

QPolygonF Graph::pointsOf(const app::CurveSpec& curve, app::Samples samples) const {
    const app::Channel across = experiment.channel(xFormula());
    const app::Channel up = experiment.channel(curve.value);
    QPolygonF points;
    points.reserve(static_cast<qsizetype>(samples.size()) + 1);
    for (const app::Sample& sample : samples) {
        if (const QPointF point(across(sample), up(sample)); std::isfinite(point.x() + point.y())) {
            points << point;
        }
    }
    return points;
}

QStringList figuresNow(const app::Experiment& experiment, const app::GraphSpec& spec, double scale) {
    std::vector<double> values;
    values.reserve(spec.curves.size());
    for (const app::CurveSpec& curve : spec.curves) {
        values.push_back(experiment.measured(curve.value));
    }
    return app::figuresThatAddUp(values, scale);
}

void paintAxes(QPainter& painter, const Graph& graph) {
    const Theme theme = Theme::current();
    const QRectF& area = graph.area;
    painter.setFont(fontOf(12));
    painter.setPen(theme.colour(Ink::Muted));
    const std::vector<double> ticks = app::multiplesOf(graph.x.step, graph.x.min, graph.x.max);
    for (const double tick : ticks) {
        const double across = std::round(graph.toScreen({tick, 0}).x());
        painter.fillRect(QRectF(across, area.top(), 1, area.height()),
                         theme.pale(theme.colour(Ink::Track), 0.5F));
        QString text = app::shortFigure(tick);
        if (tick == ticks.back()) {
            text = app::withUnit(text, graph.xUnit());
        }
        const double width = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(QPointF(std::min(across - width / 2, area.right() + 12 - width), area.bottom() + 17),
                         text);
    }
    // On a squat graph, only every second or third line has room for its number.
    const double stride = std::ceil(13 / (graph.y.step * graph.pixelsPerUnit().y()));
    for (const double tick : app::multiplesOf(graph.y.step, graph.y.min, graph.y.max)) {
        const double level = std::round(graph.toScreen({0, tick}).y());
        painter.fillRect(QRectF(area.left(), level, area.width(), 1),
                         theme.colour(tick == 0 ? Ink::Muted : Ink::Track));
        if (std::fmod(std::round(tick / graph.y.step), stride) == 0) {
            painter.drawText(QRectF(0, level - 9, area.left() - 8, 18), Qt::AlignRight | Qt::AlignVCenter,
                             app::shortFigure(tick));
        }
    }
}

void paintMarker(QPainter& painter, QPointF centre, std::size_t curve, const QColor& colour) {
    static const std::vector<QPolygonF> shapes{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}},
                                               {{0, -7}, {6.5, 5}, {-6.5, 5}},
                                               {{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}};
    const QPointF half(8, 8);
    const QColor surface = Theme::current().colour(Ink::Surface);
    const QString key = QString::asprintf("marker %zu %x %x", curve, colour.rgb(), surface.rgb());
    paintCentred(painter, centre, sprite(painter, key, {16, 16}, [&](QPainter& onSprite) {
                     onSprite.setPen(QPen(surface, 1.5));
                     onSprite.setBrush(colour);
                     if (curve % 4 == 0) {
                         onSprite.drawEllipse(half, 5.5, 5.5);
                     } else {
                         onSprite.drawPolygon(shapes[curve % 4 - 1].translated(half));
                     }
                 }));
}

void paintCursor(QPainter& painter, const Graph& graph) {
    const Theme theme = Theme::current();
    const double across = graph.toScreen({graph.experiment.time(), 0}).x();
    if (!graph.spec.against && across >= graph.area.left() - 2 && across <= graph.area.right() + 2) {
        painter.fillRect(QRectF(std::floor(across), graph.area.top(), 1, graph.area.height()),
                         theme.colour(Ink::Muted));
    }
    const std::size_t curves = graph.spec.curves.size();
    const std::size_t marks = curves > 1 ? std::max<std::size_t>(2 * curves, 6) : 0;
    const app::Samples history = graph.experiment.history().samples();
    for (std::size_t mark = 0; mark < marks; ++mark) {
        const double time = std::lerp(graph.view.time.min, graph.view.time.max,
                                      (static_cast<double>(mark) + 0.5) / static_cast<double>(marks));
        const app::CurveSpec& curve = graph.spec.curves[mark % curves];
        const auto valueOf = [&](const QString& formula) {
            return app::valueAt(history, graph.experiment.channel(formula), time).value_or(std::nan(""));
        };
        if (time > graph.experiment.time()) {
            break;
        }
        const QPointF point =
            graph.toScreen({graph.spec.against ? valueOf(graph.xFormula()) : time, valueOf(curve.value)});
        if (std::isfinite(point.x() + point.y())) {
            paintMarker(painter, point, mark % curves, theme.colour(curve.colour));
        }
    }
}

void paintPointsNow(QPainter& painter, const Graph& graph) {
    const Theme theme = Theme::current();
    const QRectF reach = graph.area.adjusted(-2, -4, 2, 4);
    for (std::size_t i = graph.spec.curves.size(); i-- > 0;) {
        if (const QPointF point = graph.toScreen(graph.pointNow(graph.spec.curves[i]));
            reach.contains(point)) {
            paintMarker(painter, point, i, theme.colour(graph.spec.curves[i].colour));
        }
    }
}

} // namespace windfall::ui
