#include "ui/charts/Graph.h"

#include "app/stage/Figures.h"
#include "ui/stage/Labels.h"

#include <QCoreApplication>
#include <QPainter>
#include <QPixmapCache>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Graph)
};

constexpr std::size_t mostCurvesMeasured = 2;

std::optional<double> slopeNow(const Graph& graph, const app::CurveSpec& curve) {
    const app::Experiment& experiment = graph.experiment;
    const app::Channel channel = experiment.channel(curve.value);
    const auto slope = app::slopeAt(experiment.history().samples(), channel, experiment.time());
    return slope ? slope : app::slopeAt(experiment.future(), channel, experiment.time());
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
    labels.add({areaText(graph, curve), colour, graph.toScreen({graph.experiment.time(), 0}), {0.7, -0.7}});
}

} // namespace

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

QString slopeText(const Graph& graph, const app::CurveSpec& curve) {
    const std::optional<double> slope = slopeNow(graph, curve);
    return slope ? Words::tr("Slope %1")
                       .arg(app::withUnit(app::liveFigure(*slope), app::unitOfSlope(graph.spec.unit)))
                 : QString();
}

QString areaText(const Graph& graph, const app::CurveSpec& curve) {
    const app::Experiment& experiment = graph.experiment;
    const double area = app::areaUnder(experiment.history().samples(), experiment.channel(curve.value),
                                       graph.view.time.min, experiment.time());
    return Words::tr("Area %1").arg(app::withUnit(app::liveFigure(area), app::unitOfArea(graph.spec.unit)));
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
            text = app::withUnit(text, graph.spec.against ? graph.spec.against->unit : QStringLiteral("s"));
        }
        const double width = painter.fontMetrics().horizontalAdvance(text);
        painter.drawText(QPointF(std::min(across - width / 2, area.right() + 12 - width), area.bottom() + 17),
                         text);
    }
    for (const double tick : app::multiplesOf(graph.y.step, graph.y.min, graph.y.max)) {
        const double level = std::round(graph.toScreen({0, tick}).y());
        painter.fillRect(QRectF(area.left(), level, area.width(), 1),
                         theme.colour(tick == 0 ? Ink::Muted : Ink::Track));
        painter.drawText(QRectF(0, level - 9, area.left() - 8, 18), Qt::AlignRight | Qt::AlignVCenter,
                         app::shortFigure(tick));
    }
}

void paintMarker(QPainter& painter, QPointF centre, std::size_t curve, const QColor& colour) {
    static const std::vector<QPolygonF> shapes{{{-5, -5}, {5, -5}, {5, 5}, {-5, 5}},
                                               {{0, -7}, {6.5, 5}, {-6.5, 5}},
                                               {{0, -6.5}, {6.5, 0}, {0, 6.5}, {-6.5, 0}}};
    const QPointF half(8, 8);
    const QColor surface = Theme::current().colour(Ink::Surface);
    const double ratio = painter.device()->devicePixelRatioF();
    const QString key = QString::asprintf("marker %zu %x %x %f", curve, colour.rgb(), surface.rgb(), ratio);
    QPixmap sprite;
    if (!QPixmapCache::find(key, &sprite)) {
        sprite = QPixmap(QSize(16, 16) * ratio);
        sprite.setDevicePixelRatio(ratio);
        sprite.fill(Qt::transparent);
        QPainter onSprite(&sprite);
        onSprite.setRenderHint(QPainter::Antialiasing);
        onSprite.setPen(QPen(surface, 1.5));
        onSprite.setBrush(colour);
        if (curve % 4 == 0) {
            onSprite.drawEllipse(half, 5.5, 5.5);
        } else {
            onSprite.drawPolygon(shapes[curve % 4 - 1].translated(half));
        }
        onSprite.end();
        QPixmapCache::insert(key, sprite);
    }
    painter.drawPixmap(centre - half, sprite);
}

void paintCursor(QPainter& painter, const Graph& graph) {
    const Theme theme = Theme::current();
    const QRectF reach = graph.area.adjusted(-2, -4, 2, 4);
    const double across = graph.toScreen({graph.experiment.time(), 0}).x();
    if (!graph.spec.against && across >= reach.left() && across <= reach.right()) {
        painter.fillRect(QRectF(across - 0.5, graph.area.top(), 1, graph.area.height()),
                         theme.colour(Ink::Muted));
    }
    for (std::size_t i = graph.spec.curves.size(); i-- > 0;) {
        if (const QPointF point = graph.toScreen(graph.pointNow(graph.spec.curves[i]));
            reach.contains(point)) {
            paintMarker(painter, point, i, theme.colour(graph.spec.curves[i].colour));
        }
    }
}

void paintAnnotations(QPainter& painter, const Graph& graph) {
    const Theme theme = Theme::current();
    const double now = graph.experiment.time();
    Labels labels(graph.area);
    if (!graph.spec.against && now >= graph.view.time.min && now <= graph.view.time.max * (1 + 1e-5)) {
        for (std::size_t i = 0; i < std::min(graph.spec.curves.size(), mostCurvesMeasured); ++i) {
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
