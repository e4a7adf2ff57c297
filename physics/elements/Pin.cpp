#include "physics/elements/Kinds.h"
#include "physics/elements/Links.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

/// Its motor turns end a's body anticlockwise relative to end b's.
class Pin : public Link {
public:
    enum Part { AlongX, AlongY, Motor };

    double motorSpeed = 0;   ///< rad/s
    double torqueLimit = 0;  ///< N·m, of a motor with a speed
    double steadyTorque = 0; ///< N·m, of a motor without one

    void apply(const Model&, const Instant& instant, Loads& loads) const override {
        if (steadyTorque != 0) {
            loads.add(instant, {a.body, ForceKind::Motor, id, {}, a.point(instant), steadyTorque});
            loads.add(instant, {b.body, ForceKind::Motor, id, {}, b.point(instant), -steadyTorque});
            loads.workRate += steadyTorque * (instant.bodies[a.body].omega - instant.bodies[b.body].omega);
        }
    }

    [[nodiscard]] Row row(int part, const Instant& instant) const override {
        if (part == Motor) {
            Row motor = Row::turning(instant, a.body, b.body, a.point(instant));
            motor.target = motorSpeed;
            motor.load = torqueLimit;
            return motor;
        }
        const Vec2 axis = part == AlongX ? Vec2{1, 0} : Vec2{0, 1};
        return {.a = RowEnd::pushing(instant, a.body, a.point(instant), axis),
                .b = RowEnd::pushing(instant, b.body, b.point(instant), -axis),
                .gap = dot(axis, a.point(instant) - b.point(instant)),
                .bias = dot(axis, a.acceleration(instant) - b.acceleration(instant))};
    }

    [[nodiscard]] double tension(const Instant&, std::span<const double> partForces) const override {
        return std::hypot(partForces[AlongX], partForces[AlongY]);
    }
};

void build(Builder& builder) {
    auto& pin = addLink<Pin>(builder);
    builder.requireWithin("length", builder.number("length"), {0, 0});
    pin.parts = {{RowKind::Equality, ForceKind::Pin}, {RowKind::Equality, ForceKind::Pin}};
    if (builder.has("motor_speed")) {
        pin.motorSpeed = builder.number("motor_speed");
        pin.torqueLimit = std::abs(builder.number("motor_torque"));
        pin.parts.push_back(
            {builder.has("motor_torque") ? RowKind::Grip : RowKind::Equality, ForceKind::Motor});
    } else {
        pin.steadyTorque = builder.number("motor_torque");
    }
    builder.model().surfaces[BodyPair::sorted(pin.a.body, pin.b.body)].collides = false;
}

} // namespace

Kind pinKind() {
    return linkKind(
        "pin", TRANSLATABLE("physics", "Pin"),
        {
            number("motor_speed", TRANSLATABLE("physics", "Motor speed"), "rad/s", {-1e6, 1e6}, {-20, 20}),
            number("motor_torque", TRANSLATABLE("physics", "Motor torque"), "N·m", limits::anyAmount,
                   {0, 100}),
        },
        build);
}

} // namespace windfall::physics
