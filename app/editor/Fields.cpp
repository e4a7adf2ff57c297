#include "app/editor/Fields.h"

#include "app/editor/DerivedFields.h"
#include "app/editor/Drawing.h"
#include "app/editor/Moves.h"
#include "app/editor/Structure.h"
#include "app/files/InputError.h"
#include "app/stage/Figures.h"

#include <QRegularExpression>

#include <algorithm>
#include <array>
#include <set>

namespace windfall::app {
namespace {

using physics::Property;
using physics::Section;
using physics::ValueType;

class Words {
    Q_DECLARE_TR_FUNCTIONS(Fields)
};

/// It is no property of the tables.
const Property& idField() {
    static const Property id{
        .name = "id", .label = TRANSLATABLE("physics", "Id in formulas"), .type = ValueType::Text};
    return id;
}

bool namesBody(const Property& field) {
    return field.type == ValueType::End || field.name == "a" || field.name == "b" || field.name == "body";
}

QString textOfPoint(const physics::WrittenPoint& point) {
    const auto textOf = [](const physics::Scalar& scalar) {
        const auto* number = std::get_if<double>(&scalar);
        return number != nullptr ? shortFigure(*number) : toQString(std::get<std::string>(scalar));
    };
    return QStringLiteral("(%1; %2)").arg(textOf(point.x), textOf(point.y));
}

/// Commas part the two numbers too, if there is no semicolon.
std::vector<physics::WrittenPoint> readPoints(const QString& typed) {
    static const QRegularExpression between(QStringLiteral(R"(\)\s*\()"));
    const auto scalarOf = [](const QString& text) {
        const std::optional<double> number = readFigure(text, QStringLiteral("m"));
        return number ? physics::Scalar(*number) : physics::Scalar(text.trimmed().toStdString());
    };
    const bool isBracketed = typed.startsWith(u'(') && typed.endsWith(u')');
    std::vector<physics::WrittenPoint> points;
    for (const QString& pair : (isBracketed ? typed.mid(1).chopped(1) : typed).split(between)) {
        const QStringList parts = pair.split(pair.contains(u';') ? u';' : u',');
        if (parts.size() != 2) {
            refuse(Words::tr("Write a point as (x; y)."));
        }
        points.push_back({scalarOf(parts[0]), scalarOf(parts[1])});
    }
    return points;
}

Id bodyCalled(const Layout& layout, const QString& name) {
    for (const physics::BodyLook& body : layout.frame().looks->bodies) {
        if (layout.body(name.toStdString()) == nullptr &&
            layout.draft().label(body.id).compare(name, Qt::CaseInsensitive) == 0) {
            return body.id;
        }
    }
    return name.toStdString();
}

physics::Value valueTyped(const Layout& layout, const Property& field, const QString& typed) {
    const bool isPoint = field.type == ValueType::Point ||
                         (field.type == ValueType::End && layout.body(bodyCalled(layout, typed)) == nullptr &&
                          (typed.contains(u';') || typed.contains(u',')));
    if (field.type == ValueType::Points) {
        return readPoints(typed);
    }
    if (isPoint) {
        const std::vector<physics::WrittenPoint> points = readPoints(typed);
        if (points.size() != 1) {
            refuse(QCoreApplication::translate("Fields", "Write a point as (x; y)."));
        }
        return points.front();
    }
    if (field.type == ValueType::Flag) {
        return typed != u"0";
    }
    return namesBody(field) ? bodyCalled(layout, typed) : typed.toStdString();
}

void requireValid(const Property& field, double number) {
    if (number < field.valid.min || number > field.valid.max) {
        refuse(Words::tr("%1 cannot be %2. %3")
                   .arg(translatePhysics(field.label), withUnit(shortFigure(number), toQString(field.unit)),
                        helpFor(field)));
    }
}

QString unitOf(const Layout& layout, const Id& id, const Property& field) {
    const bool hasOwn = layout.section(id) == Section::Parameters && field.isNumeric();
    return toQString(hasOwn ? layout.reference(id, "unit") : field.unit);
}

} // namespace

std::vector<const Property*> fieldsOf(const Layout& layout, const Ids& ids) {
    const physics::Kind& kind = *layout.draft().at(ids.front()).kind;
    std::set<const physics::Kind*> kinds;
    for (const Id& id : ids) {
        kinds.insert(layout.draft().at(id).kind);
    }
    const bool isOne = ids.size() == 1 && kind.section != Section::World;
    std::vector<const Property*> fields;
    if (isOne) {
        fields.push_back(kind.find("label"));
    }
    for (const Property& property : kind.properties) {
        for (const DerivedField& derived : derivedFields()) {
            if (isOne && derived.before == property.name && derived.appliesTo(layout, ids.front())) {
                fields.push_back(&derived.property);
            }
        }
        const auto hasIt = [&](const physics::Kind* other) { return other->find(property.name) != nullptr; };
        const bool isOwn = property.name == "x" || property.name == "y" || namesBody(property);
        if (property.name != "label" && (ids.size() == 1 || !isOwn) && std::ranges::all_of(kinds, hasIt)) {
            fields.push_back(&property);
        }
    }
    if (isOne) {
        fields.push_back(&idField());
    }
    return fields;
}

bool isSeldomUsed(const physics::Kind& kind, const Property& field) {
    static const std::set<std::string_view> names{"id",          "inertia",
                                                  "omega",       "rotates",
                                                  "layer",       "drag_coefficient",
                                                  "area",        "linear_drag",
                                                  "material",    "rolling_resistance",
                                                  "drive_x",     "drive_y",
                                                  "drive_angle", "surface_speed",
                                                  "points",      "a_offset",
                                                  "b_offset",    "offset",
                                                  "over",        "integrator",
                                                  "step",        "attraction",
                                                  "held",        "per_row",
                                                  "columns",     "rows"};
    if (kind.section == Section::SoftBodies && field.name == "material") {
        return false;
    }
    return names.contains(field.name) || (kind.name == "pin" && field.name == "length");
}

FieldText textOfField(const Layout& layout, const Id& id, const Property& field) {
    const QString unit = unitOf(layout, id, field);
    if (&field == &idField()) {
        return {toQString(id)};
    }
    if (const DerivedField* derived = derivedFieldOf(field)) {
        const double number = derived->appliesTo(layout, id) ? derived->get(layout, id) : 0;
        return {withUnit(shortFigure(number), unit), number != 0};
    }
    const physics::Value* value = layout.draft().value(id, field.name);
    const Id slider = sliderOf(layout.draft(), id, field.name);
    if (field.name == "label") {
        return {layout.draft().label(id), value != nullptr};
    }
    if (const auto* text = std::get_if<std::string>(value); text != nullptr && slider.empty()) {
        return {namesBody(field) ? layout.draft().label(*text) : toQString(*text)};
    }
    if (const auto* points = std::get_if<std::vector<physics::WrittenPoint>>(value)) {
        QStringList texts;
        std::ranges::transform(*points, std::back_inserter(texts), textOfPoint);
        return {texts.join(u' ')};
    }
    if (const auto* point = std::get_if<physics::WrittenPoint>(value);
        point != nullptr || field.type == ValueType::Point) {
        return {textOfPoint(point != nullptr ? *point : written(Vec2{})), point != nullptr};
    }
    const double number = slider.empty() ? layout.number(id, field.name) : layout.number(slider, "value");
    // For these, 0 is not the same as leaving them out.
    const bool isOff =
        value == nullptr && (field.name.starts_with("motor_") || field.name.starts_with("drive_"));
    if (!field.isNumeric() || isOff || std::abs(number) >= physics::limits::anyAmount.max) {
        return {Words::tr("none"), false};
    }
    return {withUnit(shortFigure(number), unit), value != nullptr};
}

QString helpFor(const Property& field) {
    constexpr double beyondAnyLesson = 1e6;
    const auto figure = [&](double value) { return withUnit(shortFigure(value), toQString(field.unit)); };
    if (field.type != ValueType::Number && field.type != ValueType::Varying) {
        return field.type == ValueType::Point || field.type == ValueType::Points
                   ? Words::tr("Write a point as (x; y).")
                   : QString();
    }
    if (field.valid.min == 0 && field.valid.max > beyondAnyLesson * beyondAnyLesson) {
        return Words::tr("It may be %1 or more.").arg(figure(0));
    }
    return Words::tr("It may be from %1 to %2.").arg(figure(field.valid.min), figure(field.valid.max));
}

QString wordsForChoice(std::string_view choice) {
    const std::map<std::string_view, QString> words{
        {"none", Words::tr("None")},           {"ice", Words::tr("Ice")},
        {"wood", Words::tr("Wood")},           {"rubber", Words::tr("Rubber")},
        {"steel", Words::tr("Steel")},         {"clay", Words::tr("Clay")},
        {"auto", Words::tr("Automatic")},      {"exact", Words::tr("Exact")},
        {"fast", Words::tr("Fast")},           {"euler", Words::tr("Euler")},
        {"verlet", Words::tr("Verlet")},       {"semi_implicit_euler", Words::tr("Semi-implicit Euler")},
        {"jelly", Words::tr("Jelly")},         {"top", Words::tr("The top")},
        {"corners", Words::tr("Top corners")}, {"hooks", Words::tr("Five hooks")},
        {"sides", Words::tr("Both sides")},    {"left", Words::tr("The left")},
        {"rk4", Words::tr("Runge–Kutta")}};
    return words.contains(choice) ? words.at(choice) : toQString(choice);
}

Ids typeIntoField(Draft& draft, const Layout& layout, const Ids& ids, const Property& field,
                  const QString& typed) {
    const QString text = typed.trimmed();
    const Id& first = ids.front();
    if (&field == &idField()) {
        rename(draft, first, text.toStdString());
        return {text.toStdString()};
    }
    const bool takesNumber = field.type == ValueType::Number || field.type == ValueType::Varying;
    const std::optional<double> number =
        readFigure(takesNumber ? text : QString(), unitOf(layout, first, field));
    if (const DerivedField* derived = derivedFieldOf(field)) {
        if (!number) {
            refuse(Words::tr("This must be a number."));
        }
        requireValid(field, *number);
        derived->set(draft, layout, first, *number);
        return ids;
    }
    for (const Id& id : ids) {
        if (text.isEmpty()) {
            draft.unset(id, field.name);
        } else if (number) {
            requireValid(field, *number);
            setNumber(draft, id, field.name, *number);
        } else {
            draft.set(id, field.name, valueTyped(layout, field, text));
        }
        if (field.name == "material") {
            // They would override the material's.
            for (const char* own :
                 {"restitution", "kinetic_friction", "static_friction", "rolling_resistance"}) {
                draft.unset(id, own);
            }
        }
    }
    constexpr std::array<std::string_view, 4> ofShape{"radius", "width", "height", "angle"};
    constexpr std::size_t mostReseated = 8;
    if (std::ranges::count(ofShape, field.name) > 0 && ids.size() <= mostReseated) {
        for (const Id& id : ids) {
            keepSeated(draft, layout, id);
            keepRiders(draft, layout, id);
        }
    }
    if (field.name == "air_density") {
        exposeToAir(draft);
    }
    return ids;
}

} // namespace windfall::app
