#include "app/editor/Draft.h"

#include "app/files/InputError.h"
#include "app/lessons/Language.h"

#include <QRegularExpression>

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Element;
using physics::Section;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Draft)
};

/// The reader takes keys in any case and null for nothing. Under four keys, the next are ids.
Json plainStage(const Json& node, bool keysAreIds = false) {
    if (!node.is_structured()) {
        return node;
    }
    Json plain = node.is_array() ? Json::array() : Json::object();
    for (const auto& member : node.items()) {
        if (node.is_array()) {
            plain.push_back(plainStage(member.value()));
        } else if (!member.value().is_null()) {
            const QString given = QString::fromStdString(member.key()).trimmed();
            const QString key = keysAreIds ? given : given.toLower();
            const bool holdsIds =
                !keysAreIds && (key == u"bodies" || key == u"links" || key == u"forces" || key == u"set");
            plain[key.toStdString()] = plainStage(member.value(), holdsIds);
        }
    }
    return plain;
}

/// A whole number is written without a decimal point.
Json numberJson(double number) {
    constexpr double largestWhole = 1e15;
    const bool isWhole = number == std::floor(number) && std::abs(number) < largestWhole;
    return isWhole ? Json(static_cast<qint64>(number)) : Json(number);
}

Json pointJson(const physics::WrittenPoint& point) {
    const auto scalarJson = [](const physics::Scalar& scalar) {
        const auto* number = std::get_if<double>(&scalar);
        return number != nullptr ? numberJson(*number) : Json(std::get<std::string>(scalar));
    };
    return Json::array({scalarJson(point.x), scalarJson(point.y)});
}

/// A lesson or a control may have set a flag or a choice to a number, which a file cannot hold.
void nameFlagsAndChoices(Element& element) {
    for (auto& [name, value] : element.values) {
        const physics::Property& property = *element.kind->find(name);
        const auto* number = std::get_if<double>(&value);
        if (number != nullptr && property.type == physics::ValueType::Flag) {
            value = *number != 0;
        } else if (number != nullptr && property.type == physics::ValueType::Choice) {
            value = std::string(property.choices.at(static_cast<std::size_t>(*number)));
        }
    }
}

void numberTheLabel(Element& element, int number) {
    static const QRegularExpression oldNumber(QStringLiteral(" \\d+$"));
    const auto label = element.values.find("label");
    if (label != element.values.end()) {
        const QString words = toQString(std::get<std::string>(label->second)).remove(oldNumber);
        label->second = (translateLabel(words) + u' ' + QString::number(number)).toStdString();
    }
}

} // namespace

Draft::Draft() {
    add(physics::Scene().world());
}

Draft::Draft(const SceneFile& file) : m_measurements(file.measurements) {
    const auto isNameless = [](const Element& element) { return element.id.find('[') != Id::npos; };
    // The ids that were given are set aside first, so that a new one takes none of them.
    for (const Element& element : file.scene.elements()) {
        m_indexOfId.insert(element.id, 0);
    }
    for (Element element : file.scene.elements()) {
        nameFlagsAndChoices(element);
        m_indexOfId.remove(element.id);
        if (isNameless(element)) {
            // Its label gets no number, as a copy's would.
            auto label = element.values.extract("label");
            element.id = element.kind->name;
            const Id id = add(std::move(element));
            if (label) {
                set(id, "label", label.mapped());
            }
        } else {
            add(std::move(element));
        }
    }
    if (file.stage.is_object()) {
        m_stage = plainStage(file.stage);
    }
}

const Element* Draft::find(const Id& id) const {
    const auto found = m_indexOfId.constFind(id);
    return found == m_indexOfId.constEnd() ? nullptr : m_elements[*found].get();
}

const Element& Draft::at(const Id& id) const {
    const Element* element = find(id);
    if (element == nullptr) {
        refuse(Words::tr("There is nothing named “%1”.").arg(toQString(id)));
    }
    return *element;
}

const physics::Value* Draft::value(const Id& id, std::string_view property) const {
    const Element& element = at(id);
    const auto found = element.values.find(property);
    return found == element.values.end() ? nullptr : &found->second;
}

QString Draft::label(const Id& id) const {
    const auto text = [&](const char* property) { return std::get_if<std::string>(value(id, property)); };
    const physics::Kind& kind = *at(id).kind;
    if (text("label") != nullptr && !text("label")->empty()) {
        return translateLabel(toQString(*text("label")));
    }
    if (kind.section == Section::Contacts) {
        return Words::tr("%1 and %2").arg(label(*text("a")), label(*text("b")));
    }
    return kind.section == Section::World ? translatePhysics(kind.label) : toQString(id);
}

Id Draft::add(Element element) {
    if (m_indexOfId.contains(element.id)) {
        constexpr std::size_t longestStem = physics::limits::nameLength - 10;
        const Id stem =
            element.id.substr(0, std::min(element.id.find_last_not_of("0123456789") + 1, longestStem));
        int& number = m_lastNumber[stem];
        do {
            number = std::max(number + 1, 2);
            element.id = stem + std::to_string(number);
        } while (m_indexOfId.contains(element.id));
        numberTheLabel(element, number);
    }
    m_indexOfId.insert(element.id, m_elements.size());
    m_elements.append(std::make_shared<const Element>(std::move(element)));
    return m_elements.last()->id;
}

void Draft::replace(Element element) {
    const qsizetype index = m_indexOfId.value(at(element.id).id);
    m_elements[index] = std::make_shared<const Element>(std::move(element));
}

void Draft::replaceAll(QList<Entry> elements) {
    m_elements = std::move(elements);
    m_lastNumber.clear();
    m_indexOfId.clear();
    for (const Entry& element : std::as_const(m_elements)) {
        m_indexOfId.insert(element->id, m_indexOfId.size());
    }
}

void Draft::set(const Id& id, std::string_view property, physics::Value value) {
    const physics::Value* before = this->value(id, property);
    if (before == nullptr || toJson(*before) != toJson(value)) {
        Element element = at(id);
        element.values.insert_or_assign(std::string(property), std::move(value));
        replace(std::move(element));
    }
}

void Draft::unset(const Id& id, std::string_view property) {
    if (value(id, property) != nullptr) {
        Element element = at(id);
        element.values.erase(std::string(property));
        replace(std::move(element));
    }
}

SceneFile Draft::sceneFile() const {
    SceneFile file{{}, {}, m_stage, m_measurements};
    file.scene.world() = *m_elements.first();
    for (qsizetype i = 1; i < m_elements.size(); ++i) {
        file.scene.add(*m_elements[i]);
    }
    return file;
}

bool Draft::isCopyOf(const Draft& other) const {
    return m_elements == other.m_elements && m_stage == other.m_stage &&
           m_measurements == other.m_measurements;
}

const physics::Kind& kindNamed(Section section, std::string_view name) {
    const std::vector<const physics::Kind*> kinds = physics::kindsOf(section);
    return **std::ranges::find(kinds, name, &physics::Kind::name);
}

Element newElement(Section section, std::string_view kind, Id id, const QString& label) {
    Element element{&kindNamed(section, kind), std::move(id), {}};
    if (!label.isEmpty()) {
        element.values["label"] = label.toStdString();
    }
    return element;
}

Json toJson(const physics::Value& value) {
    if (const auto* number = std::get_if<double>(&value)) {
        return numberJson(*number);
    }
    if (const auto* text = std::get_if<std::string>(&value)) {
        return *text;
    }
    if (const auto* flag = std::get_if<bool>(&value)) {
        return *flag;
    }
    if (const auto* point = std::get_if<physics::WrittenPoint>(&value)) {
        return pointJson(*point);
    }
    Json list = Json::array();
    for (const physics::WrittenPoint& point : std::get<std::vector<physics::WrittenPoint>>(value)) {
        list.push_back(pointJson(point));
    }
    return list;
}

QString toQString(std::string_view text) {
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

double tidy(double value) {
    constexpr double fineness = 1e12;
    return std::abs(value) < 1e3 ? std::round(value * fineness) / fineness + 0.0 : value;
}

physics::WrittenPoint written(Vec2 point) {
    return {tidy(point.x), tidy(point.y)};
}

std::vector<physics::WrittenPoint> written(const std::vector<Vec2>& points) {
    std::vector<physics::WrittenPoint> list;
    list.reserve(points.size());
    for (const Vec2 point : points) {
        list.push_back(written(point));
    }
    return list;
}

void refuse(const QString& why) {
    throw InputError({}, {}, why);
}

} // namespace windfall::app
