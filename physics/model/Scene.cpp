#include "physics/model/Scene.h"

#include "physics/model/Error.h"
#include "physics/model/Formula.h"

#include <algorithm>

namespace windfall::physics {
namespace {

bool isLetter(char character) {
    return (character >= 'a' && character <= 'z') || (character >= 'A' && character <= 'Z') ||
           character == '_';
}

bool isLetterOrDigit(char character) {
    return isLetter(character) || (character >= '0' && character <= '9');
}

bool isSettable(const Property& property) {
    return property.isNumeric() || property.type == ValueType::Choice;
}

bool usesParameter(const Value& value, std::string_view parameter) {
    const auto* text = std::get_if<std::string>(&value);
    if (text == nullptr || text->find(parameter) == std::string::npos) {
        return false;
    }
    const Formula formula = Formula::parse(*text, {});
    return std::ranges::find(formula.names(), parameter) != formula.names().end();
}

} // namespace

Scene::Scene() {
    add({kindsOf(Section::World).front(), "world", {}});
}

const Element* Scene::find(std::string_view id) const {
    const auto found = m_indexOfId.find(id);
    return found == m_indexOfId.end() ? nullptr : &m_elements[found->second];
}

void Scene::checkId(const std::string& id) {
    if (id.size() > limits::nameLength) {
        throw Error(id.substr(0, limits::nameLength),
                    {TRANSLATABLE("physics", "An id may have at most %1 characters."),
                     {std::to_string(limits::nameLength)}});
    }
    if (id.empty() || !isLetter(id.front()) || !std::ranges::all_of(id, isLetterOrDigit)) {
        throw Error("id", {TRANSLATABLE("physics", "“%1” cannot be an id. Use only A to Z, digits and “_”, "
                                                   "and do not start with a digit."),
                           {id}});
    }
    if (id == "world" || id == "t" || id == "pi") {
        throw Error("id",
                    {TRANSLATABLE("physics", "“%1” has a meaning of its own, so it cannot be an id."), {id}});
    }
}

void Scene::add(Element element) {
    if (m_elements.size() > limits::elements) {
        throw Error({}, {TRANSLATABLE("physics", "The scene is too large: it may have at most %1 entries."),
                         {std::to_string(limits::elements)}});
    }
    if (!m_indexOfId.emplace(element.id, m_elements.size()).second) {
        throw Error(element.id, {TRANSLATABLE("physics", "The id “%1” is used twice."), {element.id}});
    }
    m_elements.push_back(std::move(element));
}

Scene::Setting Scene::lookUp(std::string_view name) const {
    const std::size_t dot = name.find('.');
    const Element* element = find(name.substr(0, dot));
    if (element == nullptr) {
        return {};
    }
    if (dot == std::string_view::npos) {
        return {element,
                element->kind->section == Section::Parameters ? element->kind->find("value") : nullptr};
    }
    const Property* property = element->kind->find(name.substr(dot + 1));
    return {element, property != nullptr && isSettable(*property) ? property : nullptr};
}

Scene::Setting Scene::setting(std::string_view name) const {
    const Setting found = lookUp(name);
    if (found.property == nullptr) {
        throw Error({}, {TRANSLATABLE("physics", "There is nothing named “%1” to set."), {std::string(name)}},
                    nearestName(name, settingNames()));
    }
    return found;
}

bool Scene::hasSetting(std::string_view name) const {
    return lookUp(name).property != nullptr;
}

std::vector<std::string> Scene::settingNames() const {
    std::vector<std::string> names;
    for (const Element& element : m_elements) {
        if (element.kind->section == Section::Parameters) {
            names.push_back(element.id);
            continue;
        }
        for (const Property& property : element.kind->properties) {
            if (isSettable(property)) {
                names.push_back(element.id + '.' + std::string(property.name));
            }
        }
    }
    return names;
}

void Scene::set(std::string_view name, Value value) {
    const Setting found = setting(name);
    Element& element = m_elements[indexOf(*found.element)];
    element.values.insert_or_assign(std::string(found.property->name), std::move(value));
}

bool Scene::restartsRun(std::string_view name) const {
    const Setting found = setting(name);
    if (found.element->kind->section != Section::Parameters) {
        return found.property->starting;
    }
    for (const Element& element : m_elements) {
        for (const auto& [key, value] : element.values) {
            if (element.kind->find(key)->starting && usesParameter(value, found.element->id)) {
                return true;
            }
        }
    }
    return false;
}

} // namespace windfall::physics
