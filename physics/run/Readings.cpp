#include "physics/run/Readings.h"

#include "physics/model/Error.h"
#include "physics/run/Observation.h"
#include "physics/run/ReadingTable.h"

#include <algorithm>

namespace windfall::physics {
namespace {

using Seen = const Observation&;

struct ForcePart {
    std::string_view name;
    std::string_view unit;
    double (*read)(const ForceReading&, Vec2 centre);
};

constexpr std::array forceParts{
    ForcePart{"fx", "N", [](const ForceReading& one, Vec2) { return one.force.x; }},
    ForcePart{"fy", "N", [](const ForceReading& one, Vec2) { return one.force.y; }},
    ForcePart{"size", "N", [](const ForceReading& one, Vec2) { return length(one.force); }},
    ForcePart{"x", "m", [](const ForceReading& one, Vec2) { return one.point.x; }},
    ForcePart{"y", "m", [](const ForceReading& one, Vec2) { return one.point.y; }},
    ForcePart{"torque", "N·m",
              [](const ForceReading& one, Vec2 centre) {
                  return cross(one.point - centre, one.force) + one.couple;
              }},
};

std::vector<std::string_view> split(std::string_view name) {
    std::vector<std::string_view> words;
    for (std::size_t dot = name.find('.'); dot != std::string_view::npos; dot = name.find('.')) {
        words.push_back(name.substr(0, dot));
        name.remove_prefix(dot + 1);
    }
    words.push_back(name);
    return words;
}

/// BODY.KIND.SOURCE.PART
bool describeForce(const Scene& scene, const Model& model, const std::vector<std::string_view>& words,
                   Quantity& quantity) {
    const Element* owner = scene.find(words[0]);
    const std::optional<ForceKind> kind = forceKindNamed(words[1]);
    const auto* part = std::ranges::find(forceParts, words[3], &ForcePart::name);
    if (owner == nullptr || owner->kind->section != Section::Bodies || !kind ||
        scene.find(words[2]) == nullptr || part == forceParts.end()) {
        return false;
    }
    quantity.label = labelOf(*kind);
    quantity.unit = part->unit;
    quantity.read = [body = model.elements[scene.indexOf(*owner)].index, kind, source = std::string(words[2]),
                     part](Seen seen) {
        return part->read(seen.forceOn(body, *kind, source), seen.instant().bodies[body].position);
    };
    return true;
}

std::string textOf(const Element& element, std::string_view property, const std::string& otherwise) {
    const auto found = element.values.find(property);
    return found != element.values.end() ? std::get<std::string>(found->second) : otherwise;
}

void describeSetting(const Scene& scene, const Model& model, Scene::Setting setting, Quantity& quantity) {
    const Kind& kind = *setting.element->kind;
    const Property& property = *setting.property;
    const std::size_t element = scene.indexOf(*setting.element);
    const auto indexOf = [&](const Property* each) {
        return static_cast<int>(each - kind.properties.data());
    };

    quantity.settable = true;
    quantity.label = property.label;
    quantity.unit = property.unit;
    quantity.valid = property.type == ValueType::Flag ? Range{0, 1} : property.valid;
    quantity.slider = property.type == ValueType::Flag ? Range{0, 1} : property.slider;
    if (property.type == ValueType::Choice) {
        quantity.valid = {0, static_cast<double>(property.choices.size()) - 1};
        quantity.slider = quantity.valid;
    }
    quantity.read = [element, index = indexOf(&property)](Seen seen) {
        const Compiled& compiled = seen.model().elements[element];
        const auto formula = compiled.formulas.find(index);
        return formula != compiled.formulas.end() ? formula->second.evaluate(seen.instant())
                                                  : compiled.values[index];
    };
    if (kind.section != Section::Parameters) {
        return;
    }
    const std::vector<double>& values = model.elements[element].values;
    quantity.label = textOf(*setting.element, "label", setting.element->id);
    quantity.unit = textOf(*setting.element, "unit", "");
    quantity.valid = {values[indexOf(kind.find("min"))], values[indexOf(kind.find("max"))]};
    // Where it has no limit, its slider goes to twice its value.
    const double value = values[indexOf(&property)];
    const double room = value == 0 ? 1 : std::abs(value);
    quantity.slider = {setting.element->values.contains("min") ? quantity.valid.min : value - room,
                       setting.element->values.contains("max") ? quantity.valid.max : value + room};
}

void describeReading(const Scene& scene, const Element& owner, std::string_view name, Quantity& quantity) {
    for (const Reading& reading : readings()) {
        if (reading.section == owner.kind->section && reading.name == name) {
            quantity.label = reading.label;
            quantity.unit = reading.unit;
            quantity.read = [read = reading.read, element = scene.indexOf(owner)](Seen seen) {
                return read(seen, seen.model().elements[element]);
            };
        }
    }
}

std::vector<std::string> allNames(const Scene& scene) {
    std::vector<std::string> names{"t"};
    for (const Element& element : scene.elements()) {
        for (const Reading& reading : readings()) {
            if (reading.section == element.kind->section) {
                names.push_back(element.id + '.' + std::string(reading.name));
            }
        }
    }
    std::ranges::copy(scene.settingNames(), std::back_inserter(names));
    return names;
}

} // namespace

std::vector<ReadingInfo> readingsOf(Section section) {
    std::vector<ReadingInfo> found;
    for (const Reading& reading : readings()) {
        if (reading.section == section) {
            found.push_back({reading.name, reading.label, reading.unit});
        }
    }
    return found;
}

Quantity findQuantity(const Scene& scene, const Model& model, std::string_view name) {
    if (name == "t") {
        return {.name = "t", .label = TRANSLATABLE("physics", "Time"), .unit = "s", .read = [](Seen seen) {
                    return seen.instant().time;
                }};
    }
    Quantity quantity;
    quantity.name = name;
    const std::vector<std::string_view> words = split(name);
    if (words.size() == 4 && describeForce(scene, model, words, quantity)) {
        return quantity;
    }
    if (scene.hasSetting(name)) {
        describeSetting(scene, model, scene.setting(name), quantity);
    }
    // A starting value, such as "ball.x", is set as a property and read as a reading.
    if (const Element* owner = scene.find(words[0]); owner != nullptr && words.size() == 2) {
        describeReading(scene, *owner, words[1], quantity);
    }
    if (!quantity.read) {
        std::vector<std::string> names = allNames(scene);
        std::erase(names, quantity.name);
        throw Error({}, {TRANSLATABLE("physics", "There is no quantity named “%1”."), {quantity.name}},
                    nearestName(name, names));
    }
    return quantity;
}

} // namespace windfall::physics
