// A stage's graphs and readouts.

#include "app/stage/StageFields.h"

namespace windfall::app {
namespace {

class Words {
    Q_DECLARE_TR_FUNCTIONS(GraphReader)
};

constexpr std::size_t mostCurves = 8;
constexpr double largest = physics::limits::anyAmount.max;

GraphSpec readGraph(const JsonNode& node, const StageFields& fields, const StageSpec& stage) {
    node.allowOnly({"id", "title", "unit", "min", "max", "curves", "against"});
    GraphSpec graph{node.at("id").text(),
                    fields.translated(node.at("title").text()),
                    node.textOr("unit"),
                    StageFields::numberOr(node, "min", 0, -largest, largest),
                    StageFields::numberOr(node, "max", 0, -largest, largest),
                    {}};
    if (stage.graph(graph.id) != nullptr) {
        node.at("id").fail(QCoreApplication::translate("GraphReader", "This id is already taken."));
    }
    if (graph.min > graph.max && node.find("max")) {
        node.fail(QCoreApplication::translate("GraphReader", "“min” must not be more than “max”."));
    }
    for (const JsonNode& curve : StageFields::listOf(node, "curves", mostCurves)) {
        curve.allowOnly({"label", "colour", "value"});
        const auto colour = static_cast<ColourRole>(curve.at("colour").choice(colourRoleNames()));
        graph.curves.push_back({fields.words(curve, "label"), colour, fields.formula(curve.at("value"))});
    }
    if (const auto against = node.find("against")) {
        against->allowOnly({"title", "unit", "value"});
        graph.against = {{},
                         fields.translated(against->at("title").text()),
                         against->textOr("unit"),
                         {},
                         fields.formula(against->at("value"))};
    }
    if (graph.curves.empty()) {
        node.fail(QCoreApplication::translate("GraphReader", "A graph needs at least one curve."));
    }
    return graph;
}

ReadoutSpec readReadout(const JsonNode& node, const StageFields& fields, const StageSpec& stage) {
    node.allowOnly({"id", "label", "unit", "colour", "value"});
    if (stage.readout(node.at("id").text()) != nullptr) {
        node.at("id").fail(Words::tr("This id is already taken."));
    }
    return {node.at("id").text(), fields.translated(node.at("label").text()), node.textOr("unit"),
            StageFields::colourOf(node), fields.formula(node.at("value"))};
}

} // namespace

void readGraphsAndReadouts(const JsonNode& root, const StageFields& fields, StageSpec& stage) {
    for (const JsonNode& node : StageFields::listOf(root, "graphs")) {
        stage.graphs.push_back(readGraph(node, fields, stage));
    }
    for (const JsonNode& node : StageFields::listOf(root, "readouts")) {
        stage.readouts.push_back(readReadout(node, fields, stage));
    }
}

} // namespace windfall::app
