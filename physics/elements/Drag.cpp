#include "physics/elements/Drag.h"

#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

class Drag : public ForceLaw {
public:
    Drag(int body, double quadratic, double linear)
        : m_body(body), m_quadratic(quadratic), m_linear(linear) {}

    void apply(const Model& model, const Instant& instant, Loads& loads) const override {
        const Motion& motion = instant.bodies[m_body];
        const Vec2 throughAir = motion.velocity - model.world.wind;
        const Vec2 force = -(m_quadratic * length(throughAir) + m_linear) * throughAir;
        loads.add(instant, {m_body, ForceKind::Drag, "world", force, motion.position});
        loads.heatRate -= dot(force, throughAir);
        loads.workRate += dot(force, model.world.wind);
    }

private:
    int m_body;
    double m_quadratic; ///< ½·ρ·Cd·A, kg/m
    double m_linear;    ///< N·s/m
};

} // namespace

std::vector<Property> dragProperties() {
    return {
        number("drag_coefficient", TRANSLATABLE("physics", "Drag coefficient"), "", {0, 1e6}, {0, 2}),
        number("area", TRANSLATABLE("physics", "Frontal area"), "m²", {0, 1e24}, {0, 2}),
        number("linear_drag", TRANSLATABLE("physics", "Linear drag"), "N·s/m", limits::notNegative, {0, 10}),
    };
}

void addDrag(Builder& builder, int body) {
    const double density = builder.model().world.airDensity;
    const double quadratic = 0.5 * density * builder.number("drag_coefficient") * builder.number("area");
    const double linear = builder.number("linear_drag");
    if (quadratic > 0 || linear > 0) {
        builder.model().laws.push_back(std::make_unique<Drag>(body, quadratic, linear));
    }
}

} // namespace windfall::physics
