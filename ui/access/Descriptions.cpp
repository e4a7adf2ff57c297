#include "ui/access/Descriptions.h"

#include "app/access/MotionWords.h"
#include "app/access/StageWords.h"
#include "app/stage/Figures.h"
#include "ui/access/Enclosing.h"
#include "ui/charts/Bars.h"
#include "ui/charts/Plot.h"
#include "ui/lab/Lab.h"
#include "ui/lessons/boards/GraphPad.h"
#include "ui/stage/Arrow.h"
#include "ui/stage/StageView.h"

#include <QCoreApplication>

#include <algorithm>

namespace windfall::ui {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(Descriptions)
};

QString valueWords(const QString& name, const QString& value) {
    //: A quantity and its value, such as Velocity: 6.00 m/s.
    return Words::tr("%1: %2.").arg(name, value);
}

QString hiddenWords() {
    return Words::tr("The values are hidden for now.");
}

app::Outlook outlookOf(const Picture& picture, const Lab* lab) {
    app::Outlook outlook{app::Disclosure::All, picture.options.seenFrom, picture.options.subject};
    if (picture.posedFrame || (lab != nullptr && lab->isLocked())) {
        outlook.disclosure = app::Disclosure::Names;
    } else if (lab != nullptr && lab->keepsSecrets()) {
        outlook.disclosure = app::Disclosure::Outline;
    }
    if (!picture.posedFrame) {
        outlook.gravity = picture.experiment.reading(QStringLiteral("world.gravity"));
    }
    outlook.fromAbove = picture.stage().places.back().backdrop.endsWith(u"-above");
    return outlook;
}

/// The arrows with their directions, and then whatever else is written on the stage.
QStringList describeWriting(const Picture& picture) {
    QStringList written = picture.notices;
    for (const Labels::Label& label : picture.labels.labels()) {
        written << label.text;
    }
    QStringList sentences;
    const ArrowLengths lengths = arrowLengths(picture);
    for (std::size_t body = 0; body < picture.stage().bodies.size(); ++body) {
        const app::BodySpec& spec = picture.stage().bodies[body];
        written.removeAll(spec.label);
        const std::vector<Arrow> arrows =
            spec.arrows ? arrowsOf(picture, body, lengths) : std::vector<Arrow>();
        if (!arrows.empty()) {
            sentences << Words::tr("Arrows on: %1.").arg(spec.label);
        }
        for (const Arrow& arrow : arrows) {
            written.removeAll(arrow.text);
            if (!arrow.text.isEmpty()) {
                sentences << app::describeArrow(arrow.text, {arrow.vector.x(), -arrow.vector.y()});
            }
        }
    }
    written.removeAll(QString());
    written.removeDuplicates();
    if (!written.isEmpty()) {
        sentences << Words::tr("Written on the stage: %1.").arg(written.join(QStringLiteral("; ")));
    }
    return sentences;
}

QStringList describeStageView(const StageView& view) {
    const Picture* picture = view.picture();
    if (picture == nullptr || !(picture->posedFrame || picture->experiment.isOpen())) {
        return {};
    }
    QStringList sentences =
        app::describeStage(picture->stage(), picture->frame(), outlookOf(*picture, enclosing<Lab>(view)));
    if (!picture->posedFrame && !picture->experiment.snapshot().playing) {
        sentences << describeWriting(*picture);
    }
    return sentences;
}

QStringList describePlot(const Plot& plot) {
    const Graph& graph = plot.graph();
    if (!graph.experiment.isOpen() || graph.view.secret) {
        return {hiddenWords()};
    }
    QStringList sentences;
    if (const auto& against = graph.spec.against) {
        sentences << valueWords(against->label,
                                axisAcross(graph).say(graph.experiment.measured(against->value)));
    }
    for (std::size_t i = 0; i < graph.spec.curves.size(); ++i) {
        sentences << describeCurveSoFar(graph, i);
        if (graph.measuredAlone().value_or(i) != i) {
            continue;
        }
        const app::CurveSpec& curve = graph.spec.curves[i];
        for (const QString& measure : {graph.view.slope ? slopeText(graph, curve) : QString(),
                                       graph.view.area ? areaText(graph, curve) : QString()}) {
            if (!measure.isEmpty()) {
                sentences << measure + u'.';
            }
        }
    }
    for (const MeasuredPoints& points : plot.measured()) {
        if (const std::optional<double> value = points.measurement().valueAt(graph.experiment.time())) {
            sentences << valueWords(points.name(), axisUp(graph).say(*value));
        }
    }
    return sentences;
}

QStringList describeBars(const Bars& bars) {
    const Lab* lab = enclosing<Lab>(bars);
    if (lab == nullptr || lab->isLocked()) {
        return {hiddenWords()};
    }
    QStringList sentences;
    QStringList figures = bars.figures();
    for (const app::GraphSpec& group : bars.shown()) {
        sentences << group.title + u'.';
        for (const app::CurveSpec& curve : group.curves) {
            sentences << valueWords(curve.label, app::withUnit(figures.takeFirst(), group.unit));
        }
    }
    return sentences;
}

} // namespace

bool hasLiveDescription(const QWidget& widget) {
    return qobject_cast<const StageView*>(&widget) != nullptr ||
           qobject_cast<const Plot*>(&widget) != nullptr || qobject_cast<const Bars*>(&widget) != nullptr ||
           qobject_cast<const GraphPad*>(&widget) != nullptr;
}

QStringList liveDescription(const QWidget& widget) {
    if (const auto* stage = qobject_cast<const StageView*>(&widget)) {
        return describeStageView(*stage);
    }
    if (const auto* plot = qobject_cast<const Plot*>(&widget)) {
        return describePlot(*plot);
    }
    if (const auto* bars = qobject_cast<const Bars*>(&widget)) {
        return describeBars(*bars);
    }
    const auto* pad = qobject_cast<const GraphPad*>(&widget);
    return pad != nullptr ? pad->describe() : QStringList();
}

app::SpokenAxis axisAcross(const Graph& graph) {
    return {graph.xUnit(), graph.x.min, graph.x.max};
}

app::SpokenAxis axisUp(const Graph& graph) {
    return {graph.spec.unit, graph.y.min, graph.y.max};
}

QStringList describeCurveSoFar(const Graph& graph, std::size_t curve) {
    const app::Experiment& experiment = graph.experiment;
    const app::CurveSpec& spec = graph.spec.curves[curve];
    const bool isLone = graph.spec.curves.size() == 1;
    const QString figure =
        figuresNow(experiment, graph.spec, 0.999 * graph.y.largest()).at(static_cast<qsizetype>(curve));

    QPolygonF points = graph.pointsOf(
        spec, app::between(experiment.history().samples(), graph.view.time.min, experiment.time()));
    // The cursor may stand between two samples.
    if (const QPointF now = graph.pointNow(spec);
        !points.isEmpty() && std::isfinite(now.x() + now.y()) &&
        std::abs(now.x() - points.last().x()) > 1e-9 * graph.x.span()) {
        points << now;
    }
    const std::size_t mostLegs = isLone ? 6 : 3;
    return QStringList{
               valueWords(isLone ? graph.spec.title : spec.label, app::withUnit(figure, graph.spec.unit))} +
           app::describeCurve(points, axisAcross(graph), axisUp(graph),
                              experiment.snapshot().playing ? 1 : mostLegs);
}

} // namespace windfall::ui
