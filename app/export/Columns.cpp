#include "app/export/Columns.h"

#include "app/stage/Catalogue.h"
#include "app/worker/Experiment.h"

#include <algorithm>

namespace windfall::app {
namespace {

/// Not with a colon, since what stands before one is imported as the name of a run.
QString joined(const QString& whole, const QString& part) {
    return whole + QStringLiteral(" – ") + part;
}

/// Those readings of those subjects that the scene has.
TableColumns readingsOf(const Experiment& experiment, const QStringList& subjects,
                        const QStringList& readings) {
    TableColumns columns;
    for (const Subject& subject : subjectsOf(experiment.plan().scene, experiment.stage())) {
        if (!subjects.contains(subject.id)) {
            continue;
        }
        for (const ReadoutSpec& column : columnsOfSubject(experiment, subject)) {
            if (readings.contains(column.value.section(u'.', 1))) {
                columns.push_back(column);
            }
        }
    }
    return columns;
}

QStringList mainBodies(const StageSpec& stage) {
    const QStringList leading = leadingBodies(stage);
    return leading.isEmpty() ? stage.soft.ids.mid(0, 1) : leading;
}

} // namespace

QString headingOf(const ReadoutSpec& column) {
    // Never translated, since programs look for the unit in round brackets.
    return column.unit.isEmpty() ? column.label : QStringLiteral("%1 (%2)").arg(column.label, column.unit);
}

bool hasColumn(const TableColumns& columns, const QString& formula) {
    return std::ranges::find(columns, formula, &ReadoutSpec::value) != columns.end();
}

void addColumns(TableColumns& columns, const TableColumns& more) {
    for (const ReadoutSpec& column : more) {
        if (!hasColumn(columns, column.value)) {
            columns.push_back(column);
        }
    }
}

TableColumns columnsOfGraph(const GraphSpec& graph) {
    TableColumns columns;
    if (graph.against) {
        // Its label was written to follow the word "against".
        columns.push_back(*graph.against);
        QString& label = columns.back().label;
        label.replace(0, 1, label.left(1).toUpper());
    }
    for (const CurveSpec& curve : graph.curves) {
        const QString label = graph.curves.size() == 1 ? graph.title : joined(graph.title, curve.label);
        addColumns(columns, {{curve.value, label, graph.unit, curve.colour, curve.value}});
    }
    return columns;
}

TableColumns columnsOfSubject(const Experiment& experiment, const Subject& subject) {
    std::vector<physics::Frame> frames = experiment.overview().frames;
    frames.push_back(experiment.snapshot().frame);
    TableColumns columns = quantitiesOf(subject.id, experiment.plan().scene, experiment.stage(), frames);
    if (subject.id != u"world") {
        for (ReadoutSpec& column : columns) {
            column.label = joined(subject.label, column.label);
        }
    }
    return columns;
}

TableColumns columnsOfBodies(const Experiment& experiment) {
    return readingsOf(experiment, mainBodies(experiment.stage()), {"x", "y", "vx", "vy", "ax", "ay"});
}

TableColumns columnsOfEnergy(const Experiment& experiment) {
    return readingsOf(experiment, {"world"}, {"kinetic", "potential", "thermal", "energy"});
}

TableColumns columnsOfMomentum(const Experiment& experiment) {
    return readingsOf(experiment, mainBodies(experiment.stage()) << QStringLiteral("world"), {"px", "py"});
}

TableColumns columnsThatRemain(const Experiment& experiment, const TableColumns& columns) {
    TableColumns offered;
    for (const GraphSpec& graph : experiment.stage().graphs) {
        addColumns(offered, columnsOfGraph(graph));
    }
    for (const Subject& subject : subjectsOf(experiment.plan().scene, experiment.stage())) {
        if (std::ranges::any_of(columns, [&](const ReadoutSpec& column) {
                return column.value.section(u'.', 0, 0) == subject.id;
            })) {
            addColumns(offered, columnsOfSubject(experiment, subject));
        }
    }
    TableColumns remaining;
    for (const ReadoutSpec& column : columns) {
        if (const auto found = std::ranges::find(offered, column.value, &ReadoutSpec::value);
            found != offered.end()) {
            remaining.push_back(*found);
        }
    }
    return remaining;
}

} // namespace windfall::app
