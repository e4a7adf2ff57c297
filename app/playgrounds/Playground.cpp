#include "app/playgrounds/Playground.h"

#include "app/files/JsonNode.h"
#include "app/lessons/Language.h"
#include "app/lessons/Lesson.h"

#include <QRandomGenerator>

#include <algorithm>
#include <cmath>

namespace windfall::app {
namespace {

constexpr int playgroundsFormat = 1;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Words)
};

physics::Range readRange(const JsonNode& node) {
    const std::vector<JsonNode> ends = node.items();
    if (ends.size() != 2 || ends[0].number() >= ends[1].number()) {
        node.fail(QCoreApplication::translate("Words", "This must be a range: [least, greatest]."));
    }
    return {ends[0].number(), ends[1].number()};
}

Playground readPlayground(const JsonNode& entry, const QString& folder) {
    entry.allowOnly({"id", "title", "summary", "card", "arrows", "presets", "launch"});
    Playground playground;
    playground.id = readId(entry.at("id"));
    const JsonNode node = entry.named(playground.id);
    playground.title = translateLabel(node.at("title").text());
    playground.summary = translateLabel(node.textOr("summary"));
    playground.card = node.find("card") ? readId(node.at("card")) : playground.id;
    playground.file = folder + u'/' + playground.id + ".windfall";
    Display standard;
    standard.arrows = {"velocity", "forces"};
    playground.arrows = readDisplay(node, standard).arrows;

    for (const JsonNode& preset : node.itemsOf("presets")) {
        preset.allowOnly({"name", "set"});
        playground.presets.push_back({translateLabel(preset.at("name").text()), {}});
        readSettings(preset, playground.presets.back().values);
    }
    if (const auto launch = node.find("launch")) {
        for (const auto& [name, range] : launch->members()) {
            playground.launch[name] = readRange(range);
        }
    }
    return playground;
}

} // namespace

std::vector<Playground> readPlaygrounds(const QString& folder) {
    const QString file = folder + "/playgrounds.json";
    const Json document = readJsonFile(file);
    const JsonNode root(document, file);
    root.formatVersion(playgroundsFormat);
    root.allowOnly({"format", "playgrounds"});

    std::vector<Playground> playgrounds;
    for (const JsonNode& entry : root.at("playgrounds").items()) {
        Playground playground = readPlayground(entry, folder);
        if (std::ranges::find(playgrounds, playground.id, &Playground::id) != playgrounds.end()) {
            entry.fail(Words::tr("Another playground has the id “%1”.").arg(playground.id));
        }
        playgrounds.push_back(std::move(playground));
    }
    return playgrounds;
}

Settings randomLaunch(const Playground& playground, QRandomGenerator& generator) {
    Settings settings;
    for (const auto& [name, range] : playground.launch) {
        const double width = range.max - range.min;
        const double stepsPerUnit = std::pow(10.0, std::ceil(std::log10(50 / width)));
        const double value = std::round((range.min + generator.bounded(width)) * stepsPerUnit) / stepsPerUnit;
        settings[name] = std::clamp(value, range.min, range.max);
    }
    return settings;
}

} // namespace windfall::app
