#include "physics/elements/Material.h"

#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

struct NamedMaterial {
    std::string_view name;
    Material material;
};

/// Round figures, typical of each material on itself.
const std::vector<NamedMaterial>& namedMaterials() {
    static const std::vector<NamedMaterial> all{
        {"none", {}},
        {"ice", {0.3, 0.03, 0.1, 0.002}},
        {"wood", {0.5, 0.3, 0.5, 0.01}},
        {"rubber", {0.8, 0.8, 1.0, 0.02}},
        {"steel", {0.9, 0.4, 0.6, 0.001}},
        {"clay", {0.0, 0.7, 0.9, 0.2}},
    };
    return all;
}

std::optional<double> stated(Builder& builder, std::string_view name, std::optional<double> otherwise) {
    if (builder.has(name) || otherwise) {
        return builder.numberOr(name, otherwise.value_or(0));
    }
    return std::nullopt;
}

} // namespace

std::vector<Property> coefficientProperties() {
    constexpr Range friction{0, 1000};
    return {
        number("restitution", TRANSLATABLE("physics", "Bounciness"), "", {0, 1}, {0, 1}),
        number("kinetic_friction", TRANSLATABLE("physics", "Kinetic friction"), "", friction, {0, 1}),
        number("static_friction", TRANSLATABLE("physics", "Static friction"), "", friction, {0, 1}),
        number("rolling_resistance", TRANSLATABLE("physics", "Rolling resistance"), "", friction, {0, 0.3}),
    };
}

std::vector<Property> materialProperties() {
    std::vector<std::string_view> names;
    for (const NamedMaterial& named : namedMaterials()) {
        names.push_back(named.name);
    }
    return joined({choice("material", TRANSLATABLE("physics", "Material"), names)}, coefficientProperties());
}

Material readMaterial(Builder& builder) {
    const Material& named = namedMaterials()[builder.choice("material")].material;
    const std::optional<double> kinetic = stated(builder, "kinetic_friction", named.kineticFriction);
    const std::optional<double> standardStatic =
        builder.has("kinetic_friction") ? kinetic : named.staticFriction;
    return {.restitution = stated(builder, "restitution", named.restitution),
            .kineticFriction = kinetic,
            .staticFriction = stated(builder, "static_friction", standardStatic),
            .rollingResistance = stated(builder, "rolling_resistance", named.rollingResistance)};
}

} // namespace windfall::physics
