#include "app/stage/Constants.h"

#include "app/files/InputError.h"

#include <QCoreApplication>

#include <algorithm>
#include <array>

namespace windfall::app {
namespace {

constexpr std::size_t mostConstants = 10;
constexpr std::array<std::string_view, 11> constantNames{
    "gravity",           "air_density",      "wind_x", "wind_y",      "restitution",
    "static_friction",   "kinetic_friction", "area",   "linear_drag", "drag_coefficient",
    "rolling_resistance"};

/// What the pupil calls an element: a contact goes by its two bodies.
QString ownerOf(const physics::Element& element, const StageSpec& stage) {
    const auto labelOf = [&](const std::string& id) {
        const BodySpec* body = stage.body(QString::fromStdString(id));
        return body != nullptr ? body->label : QString();
    };
    QStringList names{labelOf(element.id)};
    for (const char* end : {"a", "b"}) {
        const auto value = element.values.find(end);
        if (value != element.values.end() && std::holds_alternative<std::string>(value->second)) {
            names << labelOf(std::get<std::string>(value->second));
        }
    }
    names.removeAll(QString());
    return names.join(QStringLiteral(", "));
}

} // namespace

std::vector<ReadoutSpec> constantsOf(const physics::Scene& scene, const StageSpec& stage) {
    std::vector<ReadoutSpec> constants;
    for (const physics::Element& element : scene.elements()) {
        for (const physics::Property& property : element.kind->properties) {
            const bool stated = element.values.contains(property.name) || property.name == "gravity";
            if (!stated || std::ranges::count(constantNames, property.name) == 0 ||
                constants.size() == mostConstants) {
                continue;
            }
            const QString name = QString::fromStdString(element.id + '.' + std::string(property.name));
            const QString owner = ownerOf(element, stage);
            const QString label = translatePhysics(property.label);
            constants.push_back({name, owner.isEmpty() ? label : QStringLiteral("%1 (%2)").arg(label, owner),
                                 QString::fromStdString(std::string(property.unit)), std::nullopt, name});
        }
    }
    return constants;
}

QString dragLawOf(const physics::Scene& scene) {
    const auto isStated = [&](const char* property) {
        return std::ranges::any_of(scene.elements(), [&](const physics::Element& element) {
            return element.values.contains(property);
        });
    };
    QStringList terms;
    if (isStated("drag_coefficient")) {
        terms << QCoreApplication::translate("Constants",
                                             "½ × air density × drag coefficient × area × speed²");
    }
    if (isStated("linear_drag")) {
        terms << QCoreApplication::translate("Constants", "linear drag × speed");
    }
    return terms.isEmpty() ? QString()
                           : QCoreApplication::translate("Constants", "Drag = %1").arg(terms.join(" + "));
}

} // namespace windfall::app
