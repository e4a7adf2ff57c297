#include "ui/present/Sights.h"

#include "ui/charts/Bars.h"
#include "ui/charts/Legend.h"
#include "ui/charts/Plot.h"
#include "ui/controls/QuantityControl.h"
#include "ui/lessons/boards/GraphPad.h"
#include "ui/stage/StageView.h"

#include <QLabel>

namespace windfall::ui {
namespace {

template <typename Widget>
QList<Widget*> shown(const QWidget& view) {
    QList<Widget*> all = view.findChildren<Widget*>();
    all.removeIf([&](const Widget* widget) { return !widget->isVisibleTo(&view); });
    return all;
}

QPointF cornerIn(const QWidget& view, const QWidget& widget) {
    return widget.mapTo(&view, QPointF());
}

void addGraph(std::vector<Coverable>& all, const QWidget& view, const Plot& plot) {
    const QString key = "graph " + plot.objectName();
    const auto* legend = plot.parentWidget()->findChild<Legend*>();
    all.push_back({key, boxIn(view, plot)});
    // A graph's curtain hides its numbers too. Each also has its own, which comes later and so is found
    // first.
    for (std::size_t curve = 0; curve < plot.graph().spec.curves.size(); ++curve) {
        const QRectF box = QRectF(legend->figureBox(curve)).translated(cornerIn(view, *legend));
        all.push_back({key, box});
        all.push_back({key + u' ' + QString::number(curve), box});
    }
}

void addStage(std::vector<Coverable>& all, const QWidget& view, const StageView& stage) {
    if (const Picture* picture = stage.picture()) {
        for (const Labels::Figure& figure : picture->labels.figures()) {
            all.push_back({"figure " + figure.name, figure.box.translated(cornerIn(view, stage))});
        }
    }
}

} // namespace

QRectF boxIn(const QWidget& view, const QWidget& widget) {
    QRectF box = view.rect();
    for (const QWidget* part = &widget; part != &view; part = part->parentWidget()) {
        box &= QRectF(cornerIn(view, *part), part->size());
    }
    return box;
}

std::vector<Surface> surfacesIn(const QWidget& view) {
    std::vector<Surface> all;
    for (const StageView* stage : shown<StageView>(view)) {
        if (const Picture* picture = stage->picture()) {
            const Camera& camera = picture->camera;
            all.push_back({stage->objectName(),
                           boxIn(view, *stage),
                           cornerIn(view, *stage) + camera.toScreen({}),
                           {camera.scale, -camera.scale}});
        }
    }
    for (const Plot* plot : shown<Plot>(view)) {
        const Graph& graph = plot->graph();
        all.push_back({"graph " + plot->objectName(),
                       boxIn(view, *plot),
                       cornerIn(view, *plot) + graph.toScreen({}),
                       {graph.pixelsPerUnit().x(), -graph.pixelsPerUnit().y()}});
    }
    all.push_back({{}, view.rect(), {}, QRectF(view.rect()).bottomRight()});
    return all;
}

std::vector<Coverable> coverablesIn(const QWidget& view) {
    std::vector<Coverable> all;
    for (const StageView* stage : shown<StageView>(view)) {
        addStage(all, view, *stage);
    }
    for (const Plot* plot : shown<Plot>(view)) {
        addGraph(all, view, *plot);
    }
    for (const Bars* bars : shown<Bars>(view)) {
        all.push_back({bars->objectName(), boxIn(view, *bars)});
    }
    for (const GraphPad* pad : shown<GraphPad>(view)) {
        all.push_back({"pad " + pad->accessibleName(), boxIn(view, *pad)});
    }
    // With its slider, whose knob would tell the number.
    for (const QuantityControl* control : shown<QuantityControl>(view)) {
        QRectF box = boxIn(view, *control);
        if (!box.isEmpty()) {
            box.setLeft(cornerIn(view, *control->nameLabel()).x() + control->nameLabel()->width() + 2);
            all.push_back({"control " + control->quantity(), box});
        }
    }
    for (const QLabel* label : shown<QLabel>(view)) {
        if (label->property("look") == QStringLiteral("clock")) {
            all.push_back({label->objectName(), boxIn(view, *label)});
        }
    }
    return all;
}

} // namespace windfall::ui
