// The tangent and the shaded area, with their values.

#include "app/stage/Figures.h"
#include "ui/charts/Graph.h"
#include "ui/stage/Labels.h"

#include <QCoreApplication>
#include <QPainter>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Graph)
};

std::optional<double> rateNow(const app::Experiment& experiment, const QString& formula) {
    const app::Channel channel = experiment.channel(formula);
    const auto rate = app::slopeAt(experiment.history().samples(), channel, experiment.time());
    return rate ? rate : app::slopeAt(experiment.future(), channel, experiment.time());
}

/// A point that is not moving across has none.
std::optional<double> slopeNow(const Graph& graph, const app::CurveSpec& curve) {
    const std::optional<double> up = rateNow(graph.experiment, curve.value);
    const std::optional<double> across =
        graph.spec.against ? rateNow(graph.experiment, graph.xFormula()) : 1.0;
    const double slowest = 1e-5 * graph.x.span() / (graph.view.time.max - graph.view.time.min);
    return up && across && std::abs(*across) > slowest && std::isfinite(*up) ? std::optional(*up / *across)
                                                                             : std::nullopt;
}

void paintTangent(QPainter& painter, const Graph& graph, const app::CurveSpec& curve, Labels& labels) {
    const std::optional<double> slope = slopeNow(graph, curve);
    if (!slope) {
        return;
    }
    const QPointF point = graph.toScreen(graph.pointNow(curve));
    QLineF half(point, point + QPointF(graph.pixelsPerUnit().x(), -*slope * graph.pixelsPerUnit().y()));
    half.setLength(70);
    const QLineF tangent(half.pointAt(-1), half.p2());
    painter.setPen(QPen(Theme::current().colour(Ink::Text), 1.5));
    painter.drawLine(tangent);
    labels.avoid(tangent);
    labels.add({slopeText(graph, curve), Theme::current().colour(curve.colour), point, {-0.7, -0.7}});
}

void paintArea(QPainter& painter, const Graph& graph, const app::CurveSpec& curve, Labels& labels) {
    const app::Samples samples =
        app::between(graph.experiment.history().samples(), graph.view.time.min, graph.experiment.time());
    QPolygonF outline =
        simplified(graph.pointsOf(curve, samples) << graph.pointNow(curve), graph.pixelsPerUnit());
    outline << QPointF(outline.last().x(), 0) << QPointF(outline.first().x(), 0);
    for (QPointF& point : outline) {
        point = graph.toScreen(point);
    }
    const QColor colour = Theme::current().colour(curve.colour);
    painter.setPen(Qt::NoPen);
    painter.setBrush(translucent(colour, 0.2F));
    painter.drawPolygon(outline);
    labels.add({areaText(graph, curve), colour, graph.toScreen({graph.pointNow(curve).x(), 0}), {0.7, -0.7}});
}

} // namespace

QString slopeText(const Graph& graph, const app::CurveSpec& curve) {
    const std::optional<double> slope = slopeNow(graph, curve);
    return slope ? Words::tr("Slope %1")
                       .arg(app::withUnit(app::liveFigure(*slope),
                                          app::unitOfSlope(graph.spec.unit, graph.xUnit())))
                 : QString();
}

QString areaText(const Graph& graph, const app::CurveSpec& curve) {
    const app::Experiment& experiment = graph.experiment;
    const double area =
        app::areaUnder(experiment.history().samples(), experiment.channel(curve.value), graph.view.time.min,
                       experiment.time(), experiment.channel(graph.xFormula()));
    return Words::tr("Area %1").arg(
        app::withUnit(app::liveFigure(area), app::unitOfArea(graph.spec.unit, graph.xUnit())));
}

void paintAnnotations(QPainter& painter, const Graph& graph) {
    if (!graph.view.area && !graph.view.slope && graph.experiment.keptRuns().empty()) {
        return;
    }
    const Theme theme = Theme::current();
    const double now = graph.experiment.time();
    Labels labels(graph.area);
    if (now >= graph.view.time.min && now <= graph.view.time.max * (1 + 1e-5)) {
        for (std::size_t i = 0; i < graph.spec.curves.size(); ++i) {
            const QPointF point = graph.pointNow(graph.spec.curves[i]);
            if (graph.measuredAlone().value_or(i) != i || !std::isfinite(point.x() + point.y())) {
                continue;
            }
            if (graph.view.area) {
                paintArea(painter, graph, graph.spec.curves[i], labels);
            }
            if (graph.view.slope) {
                paintTangent(painter, graph, graph.spec.curves[i], labels);
            }
        }
    }
    for (const app::KeptRun& run : graph.experiment.keptRuns()) {
        const app::Samples shown = app::between(run.samples, graph.view.time.min, graph.view.time.max);
        for (const QPointF end :
             graph.pointsOf(graph.spec.curves.front(), shown.last(shown.empty() ? 0 : 1))) {
            labels.add(
                {QString::number(run.number), theme.colour(Ink::Muted), graph.toScreen(end), {-0.7, -0.7}});
        }
    }
    labels.place();
    labels.paint(painter, theme);
}

} // namespace windfall::ui
