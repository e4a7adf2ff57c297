#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

class AppliedForce : public ForceLaw {
public:
    std::string id;
    Anchor anchor;
    BoundFormula fx;
    BoundFormula fy;
    BoundFormula torque;
    double from = 0;
    double until = 0;

    void apply(const Model&, const Instant& instant, Loads& loads) const override {
        if (instant.since < from || instant.since >= until) {
            return;
        }
        const Vec2 force{fx.evaluate(instant), fy.evaluate(instant)};
        const double couple = torque.evaluate(instant);
        loads.add(instant, {anchor.body, ForceKind::Applied, id, force, anchor.point(instant), couple});
        loads.workRate += dot(force, anchor.velocity(instant)) + couple * instant.bodies[anchor.body].omega;
        for (const double value : {force.x, force.y, couple}) {
            loads.blend(value);
        }
    }
};

void build(Builder& builder) {
    auto force = std::make_unique<AppliedForce>();
    force->id = builder.id();
    force->anchor = {builder.body("body"), builder.point("offset")};
    force->fx = builder.formula("fx", Builder::Inputs::Motion);
    force->fy = builder.formula("fy", Builder::Inputs::Motion);
    force->torque = builder.formula("torque", Builder::Inputs::Motion);
    force->from = builder.number("from");
    force->until = builder.number("until");

    Model& model = builder.model();
    model.timetable.insert(model.timetable.end(), {force->from, force->until});
    model.laws.push_back(std::move(force));
}

} // namespace

Kind forceKind() {
    constexpr Range any = limits::anyAmount;
    constexpr double never = any.max;
    return {Section::Forces,
            "force",
            TRANSLATABLE("physics", "Force"),
            {
                required(ofType(ValueType::Text, "body", TRANSLATABLE("physics", "Body"))),
                varying(number("fx", TRANSLATABLE("physics", "Horizontal force"), "N", any, {-200, 200})),
                varying(number("fy", TRANSLATABLE("physics", "Vertical force"), "N", any, {-200, 200})),
                varying(number("torque", TRANSLATABLE("physics", "Torque"), "N·m", any, {-50, 50})),
                ofType(ValueType::Point, "offset", TRANSLATABLE("physics", "Offset")),
                number("from", TRANSLATABLE("physics", "Starts at"), "s", limits::notNegative, {0, 10}),
                number("until", TRANSLATABLE("physics", "Ends at"), "s", limits::notNegative, {0, 10}, never),
            },
            build};
}

} // namespace windfall::physics
