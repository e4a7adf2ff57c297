#include "app/stage/StageFields.h"

#include "app/files/InputError.h"

#include <QDir>

namespace windfall::app {

QString StageFields::artName(const JsonNode& node, const QString& folder) {
    QStringList names = QDir(":/art/" + folder).entryList({"*.svg"});
    names.replaceInStrings(".svg", QString());
    QString name = node.text();
    if (!names.contains(name)) {
        node.fail(tr("There is no picture named “%1”.").arg(name), nearestName(name, names));
    }
    return name;
}

void StageFields::checkFormula(const QString& text, const JsonNode& place) const {
    try {
        std::ignore = m_simulation.expression(text.toStdString());
    } catch (const physics::Error& error) {
        throw InputError(place.file(),
                         physics::Error(place.place().toStdString(), error.cause(), error.suggestion()));
    }
}

physics::Range StageFields::rangeOfSetting(const QString& name, const JsonNode& place) const {
    try {
        std::ignore = m_simulation.scene().setting(name.toStdString());
    } catch (const physics::Error& error) {
        place.fail(InputError({}, error).message());
    }
    return m_simulation.quantity(name.toStdString()).valid;
}

QString StageFields::formula(const JsonNode& node) const {
    QString text =
        node.json().is_number() ? QString::fromStdString(physics::toText(node.number())) : node.text();
    checkFormula(text, node);
    return text;
}

QString StageFields::formulaOr(const JsonNode& node, const QString& key, const QString& standard) const {
    return node.find(key) ? formula(node.at(key)) : standard;
}

QString StageFields::translated(const QString& text) const {
    return m_translate && !text.isEmpty() ? m_translate(text) : text;
}

QString StageFields::words(const JsonNode& node, const QString& key) const {
    return translated(node.textOr(key));
}

double StageFields::numberOr(const JsonNode& node, const QString& key, double standard, double min,
                             double max) {
    return node.find(key) ? node.at(key).number(min, max) : standard;
}

double StageFields::sizeOf(const JsonNode& node, const QString& key) {
    return numberOr(node, key, 0, physics::limits::size.min, physics::limits::size.max);
}

std::optional<ColourRole> StageFields::colourOf(const JsonNode& node) {
    const auto colour = node.find("colour");
    return colour ? std::optional(static_cast<ColourRole>(colour->choice(colourRoleNames()))) : std::nullopt;
}

std::vector<JsonNode> StageFields::listOf(const JsonNode& node, const QString& key, std::size_t most) {
    std::vector<JsonNode> items = node.itemsOf(key);
    if (items.size() > most) {
        node.at(key).fail(tr("This list may have at most %1 entries.").arg(most));
    }
    return items;
}

std::vector<std::pair<QString, JsonNode>> StageFields::membersOf(const JsonNode& node, const QString& key) {
    const auto object = node.find(key);
    return object ? object->members() : std::vector<std::pair<QString, JsonNode>>{};
}

} // namespace windfall::app
