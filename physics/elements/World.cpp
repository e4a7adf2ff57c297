#include "physics/elements/Gravity.h"
#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

void build(Builder& builder) {
    Model& model = builder.model();
    model.world = {.gravity = builder.number("gravity"),
                   .airDensity = builder.number("air_density"),
                   .wind = {builder.number("wind_x"), builder.number("wind_y")},
                   .attraction = builder.flag("attraction"),
                   .solver = static_cast<SolverChoice>(builder.choice("solver")),
                   .integrator = static_cast<Integrator>(builder.choice("integrator")),
                   .step = builder.number("step")};
    if (model.world.gravity != 0) {
        model.laws.push_back(uniformGravity());
    }
    if (model.world.attraction) {
        model.laws.push_back(mutualAttraction());
    }
}

} // namespace

Kind worldKind() {
    return {Section::World,
            "world",
            TRANSLATABLE("physics", "World"),
            {
                number("gravity", TRANSLATABLE("physics", "Gravity"), "m/s²", {-1e13, 1e13}, {0, 25}, 9.81),
                number("air_density", TRANSLATABLE("physics", "Air density"), "kg/m³", {0, 1e6}, {0, 5}),
                number("wind_x", TRANSLATABLE("physics", "Wind"), "m/s", limits::speed, {-20, 20}),
                number("wind_y", TRANSLATABLE("physics", "Upward wind"), "m/s", limits::speed, {-20, 20}),
                ofType(ValueType::Flag, "attraction", TRANSLATABLE("physics", "Bodies attract each other")),
                choice("solver", TRANSLATABLE("physics", "Solver"), {"auto", "exact", "fast"}),
                choice("integrator", TRANSLATABLE("physics", "Integrator"),
                       {"exact", "euler", "semi_implicit_euler", "verlet", "rk4"}),
                number("step", TRANSLATABLE("physics", "Time step"), "s", {1e-6, 1e9}, {0.001, 0.5}, 0.01),
            },
            build};
}

} // namespace windfall::physics
