#include "app/lessons/Setup.h"

#include "app/files/JsonNode.h"
#include "app/stage/StageSpec.h"

#include <QCryptographicHash>
#include <QRegularExpression>
#include <QtEndian>

namespace windfall::app {
namespace {

constexpr double longestRun = 1e6; ///< s; enough for orbits
/// How long a condition is waited for, in seconds, unless the step itself runs longer.
constexpr double longestSearch = 600;
constexpr std::size_t mostValues = 50;
constexpr std::size_t mostChoices = 100;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Setup)
};

Variation readVariation(const QString& name, const JsonNode& node, const QString& stepId) {
    Variation variation{name, {}, stepId};
    for (const JsonNode& item : node.items()) {
        variation.choices.push_back(item.number());
    }
    if (variation.choices.empty() || variation.choices.size() > mostChoices) {
        node.fail(Words::tr("This must list from 1 to %1 numbers.").arg(mostChoices));
    }
    return variation;
}

ValueSpec readValueSpec(const QString& name, const JsonNode& node, const QString& stepId) {
    requireValueName(name, node);
    ValueSpec spec;
    spec.name = name;
    spec.place = node.place();
    if (node.json().is_string()) {
        spec.read = node.text().trimmed();
        return spec;
    }
    node.allowOnly({"read", "formula", "pick", "at", "set", "unit", "decimals"});
    spec.read = node.textOr("read").trimmed();
    spec.formula = node.textOr("formula").trimmed();
    if (!spec.read.isEmpty()) {
        node.allowOnly({"read", "at", "set", "unit", "decimals"});
    } else if (!spec.formula.isEmpty()) {
        node.allowOnly({"formula", "unit", "decimals"});
    } else if (const auto choices = node.find("pick")) {
        node.allowOnly({"pick", "unit", "decimals"});
        spec.pick = readVariation(name, *choices, stepId);
    } else {
        node.fail(Words::tr("A value needs “read”, “formula” or “pick”."));
    }
    if (const auto at = node.find("at")) {
        spec.at = readInstant(*at);
    }
    readSettings(node, spec.settings);
    readFormat(node, spec);
    return spec;
}

void replaceIfGiven(const JsonNode& step, const QString& key, QStringList& list) {
    if (step.find(key)) {
        list = textsOf(step, key);
        list.removeDuplicates();
    }
}

} // namespace

double Variation::pick(quint32 seed) const {
    const QString key = QString::number(seed) + u'/' + salt + u'/' + name;
    const QByteArray hash = QCryptographicHash::hash(key.toUtf8(), QCryptographicHash::Sha256);
    return choices[qFromBigEndian<quint32>(hash.constData()) % choices.size()];
}

RunLimit readInstant(const JsonNode& node) {
    bool isNumber = !node.json().is_string();
    if (!isNumber) {
        node.text().toDouble(&isNumber);
    }
    return isNumber ? RunLimit{node.number(0, longestRun), {}} : RunLimit{longestSearch, node.text()};
}

void readFormat(const JsonNode& owner, ValueSpec& spec) {
    if (const auto unit = owner.find("unit")) {
        spec.unit = unit->text();
    }
    if (const auto decimals = owner.find("decimals")) {
        spec.decimals = static_cast<int>(decimals->number(0, 9));
    }
}

void requireValueName(const QString& name, const JsonNode& place) {
    static const QRegularExpression validName("^[A-Za-z_][A-Za-z0-9_]*$");
    if (!validName.match(name).hasMatch() || name == "pi") {
        place.fail(Words::tr("A value’s name is made of letters, digits and _, starts with a letter, and is "
                             "not “pi”."));
    }
}

const QStringList& instrumentNames() {
    static const QStringList names{
        "components", "slope-components", "pairs",       "diagram",        "trails",
        "strobe",     "centre-of-mass",   "grid",        "constants",      "tape",
        "protractor", "stopwatch",        "light-gates", "zero-of-height", "slope",
        "area"};
    return names;
}

void readSettings(const JsonNode& owner, Settings& settings) {
    if (const auto node = owner.find("set")) {
        for (const auto& [name, value] : node->members()) {
            settings[name] = value.number();
        }
    }
}

QStringList textsOf(const JsonNode& node, const QString& key) {
    QStringList texts;
    for (const JsonNode& item : node.itemsOf(key)) {
        texts << item.text().trimmed();
    }
    return texts;
}

void readValueSpecs(const JsonNode& node, const QString& stepId, std::vector<ValueSpec>& specs) {
    for (const auto& [name, value] : node.members()) {
        if (std::ranges::find(specs, name, &ValueSpec::name) != specs.end()) {
            value.fail(Words::tr("The step already has a value named “%1”.").arg(name));
        }
        if (specs.size() == mostValues) {
            value.fail(Words::tr("A step may have at most %1 values.").arg(mostValues));
        }
        specs.push_back(readValueSpec(name, value, stepId));
    }
}

Setup readSetup(const JsonNode& step, const QString& stepId, Setup inherited) {
    Setup setup = std::move(inherited);
    if (step.find("scene") || setup.scene.isEmpty()) {
        setup.scene = step.at("scene").text().trimmed();
    }
    Settings own;
    readSettings(step, own);
    for (const auto& [name, value] : own) {
        setup.settings[name] = value;
    }
    std::erase_if(setup.variations, [&](const Variation& variation) { return own.contains(variation.name); });
    if (const auto vary = step.find("vary")) {
        for (const auto& [name, choices] : vary->members()) {
            setup.variations.push_back(readVariation(name, choices, stepId));
        }
    }
    if (const auto duration = step.find("for")) {
        setup.run.duration = duration->number(1e-3, longestRun);
    }
    setup.run.until = step.textOr("until", setup.run.until).trimmed();
    if (const auto values = step.find("values")) {
        readValueSpecs(*values, stepId, setup.values);
    }
    return setup;
}

Display readDisplay(const JsonNode& step, Display standard) {
    Display display = std::move(standard);
    replaceIfGiven(step, "graphs", display.graphs);
    replaceIfGiven(step, "readouts", display.readouts);
    replaceIfGiven(step, "controls", display.controls);
    if (const auto arrows = step.find("arrows")) {
        display.arrows.clear();
        for (const JsonNode& item : arrows->items()) {
            display.arrows << arrowKindNames().at(item.choice(arrowKindNames()));
        }
    }
    if (const auto instruments = step.find("show")) {
        display.instruments.clear();
        for (const JsonNode& item : instruments->items()) {
            display.instruments << instrumentNames().at(item.choice(instrumentNames()));
        }
    }
    display.seenFrom = step.textOr("seen_from", display.seenFrom).trimmed();
    if (const auto playback = step.find("playback")) {
        display.playback = static_cast<Playback>(playback->choice({"free", "after-answer", "locked"}));
    }
    if (const auto speed = step.find("speed")) {
        display.speed = speed->number(0.1, 4);
    }
    display.grab = step.flagOr("grab", display.grab);
    return display;
}

} // namespace windfall::app
