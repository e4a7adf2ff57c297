#include "app/files/SceneFile.h"

#include "app/compare/MeasurementFile.h"
#include "app/files/InputError.h"

namespace windfall::app {
namespace {

using physics::Element;
using physics::Kind;
using physics::Section;
using physics::SectionInfo;
using physics::ValueType;

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

physics::Scalar readScalar(const JsonNode& node) {
    if (node.json().is_string()) {
        return node.text().toStdString();
    }
    return node.number();
}

physics::WrittenPoint readPoint(const JsonNode& node) {
    if (!node.json().is_array() || node.json().size() != 2) {
        node.fail(QCoreApplication::translate("SceneFile", "This must be a point: [x, y]."));
    }
    const std::vector<JsonNode> coordinates = node.items();
    return {readScalar(coordinates[0]), readScalar(coordinates[1])};
}

physics::Value readValue(const JsonNode& node, ValueType type) {
    switch (type) {
    case ValueType::Number:
    case ValueType::Varying:
        return std::visit([](auto scalar) { return physics::Value(std::move(scalar)); }, readScalar(node));
    case ValueType::Flag:
        return node.flag();
    case ValueType::Choice:
    case ValueType::Text:
        return node.text().trimmed().toStdString();
    case ValueType::End:
        return readValue(node, node.json().is_string() ? ValueType::Text : ValueType::Point);
    case ValueType::Point:
        return readPoint(node);
    case ValueType::Points:
        break;
    }
    std::vector<physics::WrittenPoint> points;
    for (const JsonNode& item : node.items()) {
        points.push_back(readPoint(item));
    }
    return points;
}

QStringList keysOf(const Kind& kind, const SectionInfo& section) {
    QStringList keys;
    if (section.section != Section::World) {
        keys << QStringLiteral("id");
    }
    if (!section.selector.empty()) {
        keys << toQString(section.selector);
    }
    for (const physics::Property& property : kind.properties) {
        keys << toQString(property.name);
    }
    return keys;
}

const Kind& readKind(const JsonNode& node, const SectionInfo& section) {
    const std::vector<const Kind*> kinds = physics::kindsOf(section.section);
    if (section.selector.empty()) {
        return *kinds.front();
    }
    QStringList names;
    QStringList keysOfAnyKind;
    for (const Kind* kind : kinds) {
        names << toQString(kind->name);
    }
    const QString selector = toQString(section.selector);
    if (!node.find(selector)) {
        // Perhaps the selector itself is misspelt.
        for (const Kind* kind : kinds) {
            keysOfAnyKind << keysOf(*kind, section);
        }
        keysOfAnyKind.removeDuplicates();
        node.allowOnly(keysOfAnyKind);
    }
    return *kinds[node.at(selector).choice(names)];
}

void readValues(const JsonNode& node, const SectionInfo& section, Element& element) {
    node.allowOnly(keysOf(*element.kind, section));
    for (const physics::Property& property : element.kind->properties) {
        const std::optional<JsonNode> value = node.find(toQString(property.name));
        if (!value) {
            continue;
        }
        // A change may set a flag, so its "to" takes one where other numbers do not.
        const bool isFlag = section.section == Section::Changes && value->json().is_boolean();
        element.values.emplace(property.name, isFlag ? physics::Value(value->flag() ? 1.0 : 0.0)
                                                     : readValue(*value, property.type));
    }
}

/// The id of an element that was given none. Its brackets keep it apart from every id that can be written.
std::string placeAsId(const JsonNode& node) {
    return node.place().toStdString();
}

void readElement(const JsonNode& entry, const SectionInfo& section, physics::Scene& scene) {
    const std::optional<JsonNode> id = entry.find(QStringLiteral("id"));
    const JsonNode node = id && !id->text().isEmpty() ? entry.named(id->text().trimmed()) : entry;
    Element element{&readKind(node, section), id ? id->text().trimmed().toStdString() : placeAsId(entry), {}};
    readValues(node, section, element);
    if (id) {
        physics::Scene::checkId(element.id);
    }
    scene.add(std::move(element));
}

} // namespace

SceneFile readScene(const JsonNode& root) {
    root.formatVersion(sceneFormat);
    QStringList keys{QStringLiteral("format"), QStringLiteral("stage"), QStringLiteral("measurements")};
    for (const SectionInfo& section : physics::sections()) {
        keys << toQString(section.key);
    }
    root.allowOnly(keys);

    SceneFile file{root.file(), {}, {}};
    try {
        for (const SectionInfo& section : physics::sections()) {
            const std::optional<JsonNode> node = root.find(toQString(section.key));
            if (node && section.section == Section::World) {
                readValues(*node, section, file.scene.world());
            } else if (node) {
                for (const JsonNode& entry : node->items()) {
                    readElement(entry, section, file.scene);
                }
            }
        }
    } catch (const physics::Error& error) {
        throw InputError(root.file(), error);
    }
    if (const std::optional<JsonNode> stage = root.find(QStringLiteral("stage"))) {
        file.stage = stage->json();
    }
    if (const std::optional<JsonNode> measurements = root.find(QStringLiteral("measurements"))) {
        file.measurements = readMeasurements(*measurements);
    }
    return file;
}

SceneFile readSceneFile(const QString& path) {
    const Json document = readJsonFile(path);
    return readScene(JsonNode(document, path));
}

} // namespace windfall::app
