#include "app/lessons/kinds/GraphPaper.h"

#include "app/lessons/Language.h"
#include "app/lessons/StepRun.h"
#include "app/stage/Figures.h"
#include "app/stage/StageReader.h"

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(GraphPaper)
};

} // namespace

GraphPaper paperOf(const PreparedStep& step, const QString& graphId) {
    const StageSpec stage = readStage(step.scene, translateLabel);
    const GraphSpec* graph = stage.graph(graphId);
    if (graph == nullptr || graph->against) {
        QStringList ids;
        for (const GraphSpec& known : stage.graphs) {
            ids << known.id;
        }
        ids.removeAll(graphId);
        throw InputError(
            step.scene.path, "stage.graphs",
            Words::tr("The step “%1” needs a graph against time named “%2”.").arg(step.id, graphId),
            nearestName(graphId, ids));
    }
    return {*graph, runToLimit(step.scene.scene, step.run).time()};
}

void fitAxis(GraphPaper& paper, std::vector<Trace>& curves) {
    constexpr double mostIntervals = 7;
    constexpr double hair = 1e-5;
    double lowest = std::min(paper.graph.min, 0.0);
    double highest = std::max(paper.graph.max, 0.0);
    for (const Trace& curve : curves) {
        lowest = std::min(lowest, std::ranges::min(curve));
        highest = std::max(highest, std::ranges::max(curve));
    }
    if (highest == lowest) {
        lowest = -1;
        highest = 1;
    }
    paper.tickStep = roundStep((highest - lowest) / mostIntervals);
    paper.range = {paper.tickStep * std::floor(lowest / paper.tickStep + hair),
                   paper.tickStep * std::ceil(highest / paper.tickStep - hair)};
    for (Trace& curve : curves) {
        for (double& value : curve) {
            value /= paper.span();
        }
    }
}

std::vector<Trace> sampleRun(const physics::Scene& scene, const QStringList& formulas, double seconds) {
    // The last column stops short of an impact that ends the run.
    constexpr double justBeforeTheEnd = 1 - 1e-6;
    physics::Simulation simulation(scene);
    std::vector<physics::Expression> expressions;
    for (const QString& formula : formulas) {
        expressions.push_back(simulation.expression(formula.toStdString()));
    }
    std::vector<Trace> curves(expressions.size());
    for (int column = 0; column < traceColumns; ++column) {
        simulation.advanceTo(std::min(placeOfColumn(column), justBeforeTheEnd) * seconds);
        for (qsizetype i = 0; i < formulas.size(); ++i) {
            curves[i].push_back(simulation.evaluate(expressions[i]));
            if (!std::isfinite(curves[i].back())) {
                throw InputError({}, {},
                                 Words::tr("“%1” does not come to a finite number.").arg(formulas[i]));
            }
        }
    }
    return curves;
}

QString spanWords(const GraphPaper& paper, double from, double to) {
    const double scale = std::pow(10, 1 - std::floor(std::log10(paper.seconds)));
    const auto instant = [&](double place) {
        return showNumber(std::round(place * paper.seconds * scale) / scale, QStringLiteral("s"));
    };
    return Words::tr("From %1 to %2:").arg(instant(from), instant(to));
}

} // namespace windfall::app
