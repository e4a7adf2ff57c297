#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"
#include "physics/elements/SoftBody.h"
#include "physics/soft/Figures.h"

#include <array>

namespace windfall::physics {
namespace {

struct SoftMaterial {
    double stiffness; ///< N/m, for each kilogram of the body
    double friction;
};

/// Rubber, then jelly.
constexpr std::array<SoftMaterial, 2> materials{{{25'000, 1}, {200, 0.05}}};

Kind stickKind(std::string_view name, const char* label, std::vector<Property> sizes,
               void (*build)(Builder&)) {
    const std::vector<Property> sticks{
        choice("material", TRANSLATABLE("physics", "Material"), {"rubber", "jelly"}),
        number("stiffness", TRANSLATABLE("physics", "Stiffness"), "N/m", {1e-6, 1e15}, {100, 50'000}),
    };
    return softKind(name, label, joined(std::move(sizes), sticks), 2, build);
}

void addSticks(Builder& builder, Figure figure, double frontalArea) {
    const SoftMaterial& material = materials[builder.choice("material")];
    builder.numberOr("kinetic_friction", material.friction);
    SoftBody& soft = addSoftBody(builder, std::move(figure), frontalArea);
    soft.stiffness = builder.numberOr("stiffness", material.stiffness * soft.mass);
}

std::vector<Property> widthAndHeight(double width, double height) {
    return {softSize("width", TRANSLATABLE("physics", "Width"), width),
            softSize("height", TRANSLATABLE("physics", "Tallness"), height)};
}

template <Figure (*Make)(double, double)>
void buildPolygon(Builder& builder) {
    const double width = builder.number("width");
    addSticks(builder, Make(width, builder.number("height")), width * width);
}

void buildChain(Builder& builder) {
    const double length = builder.number("length");
    const double span = builder.numberOr("span", length);
    builder.requireWithin("span", span, {0, length});
    addSticks(builder, chainFigure(length, span, wholeNumber(builder, "links")), 0.04 * length);
}

} // namespace

Kind ragdollKind() {
    return stickKind("ragdoll", TRANSLATABLE("physics", "Ragdoll"),
                     {softSize("height", TRANSLATABLE("physics", "Tallness"), 1)}, [](Builder& builder) {
                         const double height = builder.number("height");
                         addSticks(builder, ragdollFigure(height), 0.15 * height * height);
                     });
}

Kind softBoxKind() {
    return stickKind("box", TRANSLATABLE("physics", "Soft box"), widthAndHeight(0.6, 0.6),
                     buildPolygon<boxFigure>);
}

Kind softTriangleKind() {
    return stickKind("triangle", TRANSLATABLE("physics", "Soft triangle"), widthAndHeight(0.7, 0.6),
                     buildPolygon<triangleFigure>);
}

Kind softBallKind() {
    return stickKind("ball", TRANSLATABLE("physics", "Soft ball"),
                     {softSize("radius", TRANSLATABLE("physics", "Radius"), 0.3)}, [](Builder& builder) {
                         const double radius = builder.number("radius");
                         addSticks(builder, ballFigure(radius), pi * radius * radius / 2);
                     });
}

Kind chainKind() {
    return stickKind(
        "chain", TRANSLATABLE("physics", "Chain"),
        {softSize("length", TRANSLATABLE("physics", "Length"), 2),
         softSize("span", TRANSLATABLE("physics", "Distance between the ends"), 0),
         starting(number("links", TRANSLATABLE("physics", "Number of links"), "", {2, 200}, {4, 60}, 20))},
        buildChain);
}

} // namespace windfall::physics
