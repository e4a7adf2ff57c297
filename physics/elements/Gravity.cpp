#include "physics/elements/Gravity.h"

#include "physics/model/Error.h"
#include "physics/model/Model.h"

namespace windfall::physics {
namespace {

constexpr double gravitationalConstant = 6.6743e-11; // N·m²/kg²

class UniformGravity : public ForceLaw {
public:
    void apply(const Model& model, const Instant& instant, Loads& loads) const override {
        for (const int body : model.freeBodies) {
            const Vec2 weight{0, -model.bodies[body].mass * model.world.gravity};
            loads.add(instant, {body, ForceKind::Weight, "world", weight, instant.bodies[body].position});
        }
    }

    [[nodiscard]] double potential(const Model& model, const Instant& instant) const override {
        double energy = 0;
        for (const int body : model.freeBodies) {
            energy += model.bodies[body].mass * model.world.gravity * instant.bodies[body].position.y;
        }
        return energy;
    }
};

bool attracts(const Body& body) {
    return body.shape.form != Shape::Form::Plane && body.shape.form != Shape::Form::Track;
}

/// Calls visit(a, b, G·m·M, the way from a to b) for each pair of which at least one can move.
template <typename Visitor>
void forEachPair(const Model& model, const Instant& instant, Visitor visit) {
    for (int a = 1; a < std::ssize(model.bodies); ++a) {
        for (int b = 1; b < a; ++b) {
            const Body& first = model.bodies[a];
            const Body& second = model.bodies[b];
            if (!attracts(first) || !attracts(second) || (!first.isFree() && !second.isFree())) {
                continue;
            }
            const Vec2 way = instant.bodies[b].position - instant.bodies[a].position;
            if (way == Vec2{}) {
                throw Error(first.id,
                            {TRANSLATABLE("physics", "“%1” and “%2” are at the same point, where their "
                                                     "attraction is infinite."),
                             {first.id, second.id}});
            }
            visit(a, b, gravitationalConstant * first.mass * second.mass, way);
        }
    }
}

class MutualAttraction : public ForceLaw {
public:
    void apply(const Model& model, const Instant& instant, Loads& loads) const override {
        forEachPair(model, instant, [&](int a, int b, double strength, Vec2 way) {
            const Vec2 pull = strength / dot(way, way) * unit(way);
            loads.add(instant,
                      {a, ForceKind::Attraction, model.bodies[b].id, pull, instant.bodies[a].position});
            loads.add(instant,
                      {b, ForceKind::Attraction, model.bodies[a].id, -pull, instant.bodies[b].position});
        });
    }

    [[nodiscard]] double potential(const Model& model, const Instant& instant) const override {
        double energy = 0;
        forEachPair(model, instant,
                    [&](int, int, double strength, Vec2 way) { energy -= strength / length(way); });
        return energy;
    }
};

} // namespace

std::unique_ptr<ForceLaw> uniformGravity() {
    return std::make_unique<UniformGravity>();
}

std::unique_ptr<ForceLaw> mutualAttraction() {
    return std::make_unique<MutualAttraction>();
}

} // namespace windfall::physics
