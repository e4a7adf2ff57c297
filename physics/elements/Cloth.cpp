#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"
#include "physics/elements/SoftBody.h"
#include "physics/soft/Figures.h"

namespace windfall::physics {
namespace {

/// Each thread stands for its share of the cloth's breadth, so a finer mesh is the same cloth.
SoftBody::Threads threadsOf(const Builder& builder, double length, int points, double breadth, int threads) {
    const double share = breadth / threads;
    const double spacing = length / (points - 1);
    return {spacing, builder.number("stiffness") * share / spacing, builder.number("strength") * share};
}

void build(Builder& builder) {
    const double width = builder.number("width");
    const double height = builder.number("height");
    const int columns = wholeNumber(builder, "columns");
    const int rows = wholeNumber(builder, "rows");
    builder.requireWithin("count", builder.number("count"), {0, 1});
    // Seen from the side, a cloth shows the air only the edges of its folds.
    SoftBody& cloth = addSoftBody(builder, clothFigure(width, height, columns, rows), 0.15 * width * height);
    cloth.seeksRoom = false;
    cloth.across = threadsOf(builder, width, columns, height, rows);
    cloth.down = threadsOf(builder, height, rows, width, columns);
}

Property pointCount(std::string_view name, const char* label) {
    return starting(number(name, label, "", {2, 200}, {5, 200}, 40));
}

} // namespace

Kind clothKind() {
    return softKind(
        "cloth", TRANSLATABLE("physics", "Cloth"),
        {
            softSize("width", TRANSLATABLE("physics", "Width"), 2),
            softSize("height", TRANSLATABLE("physics", "Tallness"), 2),
            pointCount("columns", TRANSLATABLE("physics", "Points across")),
            pointCount("rows", TRANSLATABLE("physics", "Points down")),
            number("stiffness", TRANSLATABLE("physics", "Stiffness"), "N/m", {1e-3, 1e12}, {50, 2000}, 280),
            number("strength", TRANSLATABLE("physics", "Tensile strength"), "N/m", {1e-6, 1e12}, {1, 200},
                   80),
        },
        0.8, build);
}

} // namespace windfall::physics
