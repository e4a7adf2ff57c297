#include "app/worker/Apparatus.h"

#include "app/stage/Catalogue.h"
#include "app/stage/Constants.h"
#include "app/stage/ZeroOfHeight.h"

#include <algorithm>

namespace windfall::app {
namespace {

/// A run that is longer than this, such as an orbit, is played faster than life.
constexpr double longestLifelikeSeconds = 120;
constexpr double fewestSamplesOnAxis = 400;

double firstSpanOf(const Apparatus& apparatus) {
    const double seconds = apparatus.stage.seconds;
    if (!apparatus.limit) {
        return seconds;
    }
    const RunLimit& limit = *apparatus.limit;
    return limit.until.isEmpty() && limit.duration <= 3 * seconds ? limit.duration
                                                                  : std::min(seconds, limit.duration);
}

void addOnce(QStringList& list, const QString& formula) {
    if (!list.contains(formula)) {
        list << formula;
    }
}

void addReading(RunPlan& plan, const StageSpec& stage, const QString& formula,
                std::optional<ColourRole> colour) {
    addOnce(plan.readings, formula);
    if (const QString factor = dependenceOnHeight(formula, colour, stage); !factor.isEmpty()) {
        plan.perMetre[formula] = factor;
        addOnce(plan.curves, factor);
        addOnce(plan.readings, factor);
    }
}

} // namespace

void addCurve(RunPlan& plan, const StageSpec& stage, const QString& formula,
              std::optional<ColourRole> colour) {
    addOnce(plan.curves, formula);
    addReading(plan, stage, formula, colour);
}

RunPlan planOf(const Apparatus& apparatus) {
    const double span = firstSpanOf(apparatus);
    const StageSpec& stage = apparatus.stage;
    RunPlan plan;
    plan.file = apparatus.scene.path;
    plan.scene = apparatus.scene.scene;
    plan.limit = apparatus.limit;
    plan.judge = apparatus.judge;
    plan.watched = leadingBodies(stage);
    plan.lookAhead = span;
    plan.samplesPerSecond = std::pow(10, std::ceil(std::log10(fewestSamplesOnAxis / span)));
    if (span > longestLifelikeSeconds) {
        plan.pace = std::pow(10, std::round(std::log10(span / 20)));
    } else {
        plan.samplesPerSecond = std::max(plan.samplesPerSecond, 100.0);
    }

    for (const GraphSpec& graph : stage.graphs) {
        for (const CurveSpec& curve : graph.curves) {
            addCurve(plan, stage, curve.value, curve.colour);
        }
        if (graph.against) {
            addCurve(plan, stage, graph.against->value);
        }
    }
    for (const QString& name : alwaysRecorded(stage)) {
        addCurve(plan, stage, name);
    }
    for (const ReadoutSpec& readout : stage.readouts) {
        addReading(plan, stage, readout.value, readout.colour);
    }
    for (const QString& formula : apparatus.controls) {
        addReading(plan, stage, formula, {});
    }
    plan.readings << stage.formulas() << massesOf(stage);
    for (const BodySpec& body : stage.bodies) {
        // In a crowd, a snapshot has the forces of only the bodies that are read.
        if (body.arrows) {
            plan.readings << body.id + ".x";
        }
    }
    for (const ReadoutSpec& constant : constantsOf(plan.scene, stage)) {
        plan.readings << constant.value;
    }
    plan.readings.removeDuplicates();
    return plan;
}

} // namespace windfall::app
