#include "physics/model/Builder.h"

#include <algorithm>
#include <cctype>

namespace windfall::physics {
namespace {

using Source = BoundFormula::Input::Source;

std::vector<std::string> idsIn(const Scene& scene, Section section) {
    std::vector<std::string> ids;
    for (const Element& element : scene.elements()) {
        if (element.kind->section == section) {
            ids.push_back(element.id);
        }
    }
    return ids;
}

std::string lowered(std::string text) {
    for (char& character : text) {
        character = static_cast<char>(std::tolower(static_cast<unsigned char>(character)));
    }
    return text;
}

} // namespace

Model compile(const Scene& scene, const Model* previous) {
    Model model;
    model.bodies.emplace_back().id = "world";
    model.elements.resize(scene.elements().size());
    for (const SectionInfo& section : sections()) {
        for (const Element& element : scene.elements()) {
            if (element.kind->section == section.section) {
                Builder builder(scene, element, model, previous);
                element.kind->build(builder);
            }
        }
    }
    std::ranges::sort(model.timetable);

    return model;
}

Builder::Builder(const Scene& scene, const Element& element, Model& model, const Model* previous)
    : m_scene(scene), m_element(element), m_model(model), m_compiled(model.elements[scene.indexOf(element)]),
      m_previous(previous) {
    std::vector<double> values;
    for (const Property& property : element.kind->properties) {
        if (property.required && !has(property.name)) {
            fail(property.name, {TRANSLATABLE("physics", "This is missing, and has no standard value.")});
        }
        const bool isPlain = property.type == ValueType::Number || property.type == ValueType::Flag;
        const Range valid = property.type == ValueType::Flag ? Range{0, 1} : property.valid;
        values.push_back(isPlain && has(property.name) ? evaluate(property.name, scalar(property), valid)
                                                       : property.standard);
    }
    m_compiled.values = std::move(values);
}

double Builder::numberOr(std::string_view name, double derived) {
    if (!has(name)) {
        m_compiled.values[indexOf(name)] = derived;
    }
    return number(name);
}

double Builder::numberFixedAtStart(std::string_view name, double derived) {
    if (m_previous != nullptr) {
        derived = m_previous->elements[m_scene.indexOf(m_element)].values[indexOf(name)];
    }
    return numberOr(name, derived);
}

int Builder::choice(std::string_view name) {
    if (!has(name)) {
        return 0;
    }
    const std::vector<std::string_view>& choices = m_element.kind->find(name)->choices;
    const auto* index = std::get_if<double>(written(name));
    const bool isIndex = index != nullptr && *index == std::floor(*index) && *index >= 0 &&
                         *index < static_cast<double>(choices.size());
    const std::string word = isIndex ? std::string(choices[static_cast<std::size_t>(*index)]) : text(name);
    const auto found = std::ranges::find(choices, lowered(word));
    if (found == choices.end()) {
        std::string list;
        for (const std::string_view option : choices) {
            list += (list.empty() ? "" : ", ") + std::string(option);
        }
        fail(name, {TRANSLATABLE("physics", "“%1” is not one of: %2."), {word, list}},
             nearestName(word, {choices.begin(), choices.end()}));
    }
    m_compiled.values[indexOf(name)] = static_cast<double>(found - choices.begin());
    return static_cast<int>(found - choices.begin());
}

std::string Builder::text(std::string_view name) const {
    const auto* words = std::get_if<std::string>(written(name));
    if (words == nullptr && has(name)) {
        fail(name, {TRANSLATABLE("physics", "This must be a word.")});
    }
    return words != nullptr ? *words : std::string();
}

Vec2 Builder::point(std::string_view name) const {
    return has(name) ? evaluate(name, std::get<WrittenPoint>(*written(name))) : Vec2{};
}

std::vector<Vec2> Builder::points(std::string_view name) const {
    const auto& list = std::get<std::vector<WrittenPoint>>(*written(name));
    if (list.size() > limits::points) {
        fail(name,
             {TRANSLATABLE("physics", "There may be at most %1 points."), {std::to_string(limits::points)}});
    }
    std::vector<Vec2> result;
    result.reserve(list.size());
    for (const WrittenPoint& entry : list) {
        result.push_back(evaluate(name, entry));
    }
    return result;
}

int Builder::body(std::string_view name) const {
    const std::string bodyId = text(name);
    const Element* element = m_scene.find(bodyId);
    if (element == nullptr || element->kind->section != Section::Bodies) {
        fail(name, {TRANSLATABLE("physics", "There is no body “%1”."), {bodyId}},
             nearestName(bodyId, idsIn(m_scene, Section::Bodies)));
    }
    return m_model.elements[m_scene.indexOf(*element)].index;
}

Anchor Builder::anchor(std::string_view end, std::string_view offset) const {
    if (std::holds_alternative<WrittenPoint>(*written(end))) {
        return {0, point(end) + point(offset)};
    }
    return {body(end), point(offset)};
}

Vec2 Builder::startOf(Anchor anchor) const {
    const BodyState& start = m_model.bodies[anchor.body].start;
    return start.position + rotated(anchor.offset, heading(start.angle));
}

BoundFormula Builder::formula(std::string_view name, Inputs inputs) {
    const Property& property = *m_element.kind->find(name);
    BoundFormula bound = bind(name, scalar(property), inputs);
    if (bound.varies()) {
        m_compiled.formulas.emplace(indexOf(name), bound);
        m_model.varyingFormulas.push_back(bound);
        return bound;
    }
    const double value = bound.evaluate({});
    requireWithin(name, value, property.valid);
    m_compiled.values[indexOf(name)] = value;
    return {Formula(value), {}, bound.place};
}

void Builder::fail(std::string_view name, Message cause, std::string suggestion) const {
    throw Error(placeOf(name), std::move(cause), std::move(suggestion));
}

void Builder::requireWithin(std::string_view name, double value, Range range) const {
    if (!std::isfinite(value)) {
        fail(name, {TRANSLATABLE("physics", "This is not a finite number.")});
    }
    if (value < range.min) {
        fail(name, {TRANSLATABLE("physics", "%1 is too small: the least is %2."),
                    {toText(value), toText(range.min)}});
    }
    if (value > range.max) {
        fail(name, {TRANSLATABLE("physics", "%1 is too large: the most is %2."),
                    {toText(value), toText(range.max)}});
    }
}

int Builder::indexOf(std::string_view name) const {
    return static_cast<int>(m_element.kind->find(name) - m_element.kind->properties.data());
}

const Value* Builder::written(std::string_view name) const {
    const auto found = m_element.values.find(name);
    return found == m_element.values.end() ? nullptr : &found->second;
}

std::string Builder::placeOf(std::string_view name) const {
    const bool isParameter = m_element.kind->section == Section::Parameters && name == "value";
    return isParameter || name.empty() ? id() : id() + '.' + std::string(name);
}

BoundFormula Builder::bind(std::string_view name, const Scalar& scalar, Inputs inputs) const {
    if (const auto* plain = std::get_if<double>(&scalar)) {
        return {Formula(*plain), {}, placeOf(name)};
    }
    BoundFormula bound{Formula::parse(std::get<std::string>(scalar), placeOf(name)), {}, placeOf(name)};
    for (const std::string& variable : bound.formula.names()) {
        bound.inputs.push_back(input(name, variable, inputs));
    }
    return bound;
}

BoundFormula::Input Builder::input(std::string_view name, const std::string& variable, Inputs inputs) const {
    if (variable == "t" && inputs != Inputs::Parameters) {
        return {.source = Source::Time};
    }
    const std::size_t dot = variable.find('.');
    const Element* owner = m_scene.find(std::string_view(variable).substr(0, dot));
    const Compiled* built = owner != nullptr ? &m_model.elements[m_scene.indexOf(*owner)] : nullptr;
    if (built != nullptr && inputs == Inputs::Motion && owner->kind->section == Section::Bodies) {
        if (const BoundFormula::Reader read = BoundFormula::readerOf(variable.substr(dot + 1))) {
            return {.source = Source::Body, .body = built->index, .read = read};
        }
    }
    if (built != nullptr && !built->values.empty() && m_scene.hasSetting(variable)) {
        const Property& property = *m_scene.setting(variable).property;
        const bool isParameter = owner->kind->section == Section::Parameters;
        if (isParameter || (inputs == Inputs::Motion && property.type == ValueType::Number)) {
            return {.constant = built->values[&property - owner->kind->properties.data()]};
        }
    }
    if (inputs == Inputs::Motion) {
        fail(name,
             {TRANSLATABLE("physics",
                           "A force cannot depend on “%1”. It may use t, parameters, properties, and "
                           "the bodies’ positions and velocities."),
              {variable}},
             m_scene.hasSetting(variable) ? "" : nearestName(variable, m_scene.settingNames()));
    }
    fail(name, {TRANSLATABLE("physics", "“%1” is neither a number nor a parameter."), {variable}},
         owner != nullptr ? "" : nearestName(variable, idsIn(m_scene, Section::Parameters)));
}

Scalar Builder::scalar(const Property& property) const {
    const Value* value = written(property.name);
    if (const auto* plain = std::get_if<double>(value)) {
        return *plain;
    }
    if (const auto* isOn = std::get_if<bool>(value)) {
        return *isOn ? 1.0 : 0.0;
    }
    return value != nullptr ? Scalar(text(property.name)) : Scalar(property.standard);
}

double Builder::evaluate(std::string_view name, const Scalar& scalar, Range valid) const {
    const auto* plain = std::get_if<double>(&scalar);
    const double value = plain != nullptr ? *plain : bind(name, scalar, Inputs::Parameters).evaluate({});
    requireWithin(name, value, valid);
    return value;
}

Vec2 Builder::evaluate(std::string_view name, const WrittenPoint& point) const {
    return {evaluate(name, point.x, limits::position), evaluate(name, point.y, limits::position)};
}

} // namespace windfall::physics
