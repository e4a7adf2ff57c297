#include "app/paper/PaperStep.h"

#include "app/lessons/Language.h"
#include "app/lessons/StepRun.h"
#include "app/paper/Answers.h"
#include "app/stage/StageReader.h"

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

constexpr std::size_t mostGraphs = 2;
constexpr int intervals = 600;

RunGraph graphOfRun(const PreparedStep& step, const GraphSpec& spec) {
    // The last point stops short of an impact that ends the run.
    constexpr double justBeforeTheEnd = 1 - 1e-6;
    RunGraph graph{
        spec, runToLimit(step.scene.scene, step.run).time(), {spec.curves.size(), QList<QPointF>()}};
    physics::Simulation simulation(step.scene.scene);
    std::vector<physics::Expression> expressions;
    expressions.reserve(spec.curves.size());
    for (const CurveSpec& curve : spec.curves) {
        expressions.push_back(simulation.expression(curve.value.toStdString()));
    }
    for (int point = 0; point <= intervals; ++point) {
        simulation.advanceTo(graph.seconds * std::min(1.0 * point / intervals, justBeforeTheEnd));
        for (std::size_t i = 0; i < expressions.size(); ++i) {
            if (const double value = simulation.evaluate(expressions[i]); std::isfinite(value)) {
                graph.curves[i] << QPointF(simulation.time(), value);
            }
        }
    }
    return graph;
}

void addGraphs(PaperStep& paper, const QStringList& ids) {
    for (const QString& id : ids) {
        const GraphSpec* spec = paper.stage.graph(id);
        if (spec != nullptr && !spec->against && paper.graphs.size() < mostGraphs) {
            paper.graphs.push_back(graphOfRun(paper.step, *spec));
        }
    }
    std::erase_if(paper.graphs, [](const RunGraph& graph) { return graph.seconds <= 0; });
}

bool isWatched(const PreparedStep& step) {
    return step.kind == u"observe" || step.kind == u"explain";
}

bool hasEmptyAxes(const PaperStep& paper) {
    const Sheet* sheet = paper.step.sheet.get();
    return (isWatched(paper.step) && !paper.graphs.empty()) ||
           (sheet != nullptr && (sheet->as<SketchSheet>() != nullptr || sheet->as<TrialPlan>() != nullptr));
}

/// So that every worksheet has a graph to draw, if its lesson has any run to watch.
void addAxesIfNone(std::vector<PaperStep>& steps) {
    for (const bool onlyThoseOnShow : {true, false}) {
        for (PaperStep& paper : steps) {
            if (!isWatched(paper.step) || paper.step.display.playback != Playback::Free ||
                std::ranges::any_of(steps, hasEmptyAxes)) {
                continue;
            }
            addGraphs(paper, onlyThoseOnShow || paper.stage.graphs.empty()
                                 ? paper.step.display.graphs
                                 : QStringList{paper.stage.graphs.front().id});
        }
    }
}

} // namespace

std::vector<PaperStep> prepareForPaper(const Lesson& lesson, const LessonProgress& progress) {
    std::vector<PaperStep> steps;
    std::pair<QString, Settings> pictured;
    for (int index = 0; index < std::ssize(lesson.steps); ++index) {
        const PreparedStep step = prepareStep(lesson, index, progress);
        PaperStep paper{step, readStage(step.scene, translateLabel), answerOf(step)};
        const std::pair scene(step.scene.path, lesson.steps[static_cast<std::size_t>(index)].setup.settings);
        // The same place again is worth its room only where a question rests on how it is set.
        const bool needsSettings =
            step.kind != u"explain" && step.kind != u"practical" && step.kind != u"words";
        paper.showsScene =
            !step.showsResult && step.kind != u"rank" &&
            (scene.first != pictured.first || (needsSettings && scene != pictured) || step.kind == u"forces");
        pictured = paper.showsScene ? scene : pictured;
        // A question that may be played first can rest on what its graphs show.
        const bool readsGraphs = step.display.playback == Playback::Free && !step.isPrediction &&
                                 (step.kind == u"choice" || step.kind == u"number" || step.kind == u"words");
        if (readsGraphs || (step.showsResult && step.sheet == nullptr)) {
            addGraphs(paper, step.display.graphs);
        }
        steps.push_back(std::move(paper));
    }
    addAxesIfNone(steps);
    return steps;
}

} // namespace windfall::app
