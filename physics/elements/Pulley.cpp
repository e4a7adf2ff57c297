#include "physics/elements/Kinds.h"
#include "physics/elements/Links.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

/// An end stops this far from its pulley, in metres, so that its leg keeps a direction.
constexpr double stopRadius = 1e-7;
/// Friction at the stop keeps an end from swinging on so short a leg.
constexpr double stopFriction = 100;

class Pulley : public Link {
public:
    enum Part { Rope, StopA, StopB, GripA, GripB };

    Anchor overA;
    Anchor overB;
    double fullLength = 0;

    [[nodiscard]] Row row(int part, const Instant& instant) const override {
        switch (part) {
        case Rope:
            return slack(instant);
        case StopA:
            return stop(instant, a, overA);
        case StopB:
            return stop(instant, b, overB);
        default:
            return part == GripA ? grip(instant, a, overA) : grip(instant, b, overB);
        }
    }

    [[nodiscard]] double tension(const Instant&, std::span<const double> partForces) const override {
        return partForces[Rope];
    }

    [[nodiscard]] std::vector<Vec2> path(const Instant& instant) const override {
        return {a.point(instant), overA.offset, overB.offset, b.point(instant)};
    }

private:
    [[nodiscard]] Row slack(const Instant& instant) const {
        const Row legA = distanceRow(instant, a, overA).reversed();
        const Row legB = distanceRow(instant, b, overB).reversed();
        return {
            .a = legA.a, .b = legB.a, .gap = fullLength + legA.gap + legB.gap, .bias = legA.bias + legB.bias};
    }

    static Row stop(const Instant& instant, Anchor end, Anchor over) {
        Row leg = distanceRow(instant, end, over);
        leg.gap -= stopRadius;
        return leg;
    }

    static Row grip(const Instant& instant, Anchor end, Anchor over) {
        const Vec2 point = end.point(instant);
        const Vec2 across = perpendicular(unit(point - over.offset));
        return {.a = RowEnd::pushing(instant, end.body, point, across),
                .b = RowEnd::pushing(instant, over.body, point, -across),
                .bias = dot(across, end.acceleration(instant))};
    }
};

void build(Builder& builder) {
    auto& pulley = addLink<Pulley>(builder, Ends::Anywhere);
    const std::vector<Vec2> over = builder.points("over");
    if (over.empty() || over.size() > 2) {
        builder.fail("over", {TRANSLATABLE("physics", "A rope runs over one or two points.")});
    }
    pulley.overA = {0, over.front()};
    pulley.overB = {0, over.back()};
    const double legs =
        length(builder.startOf(pulley.a) - over.front()) + length(builder.startOf(pulley.b) - over.back());
    pulley.fullLength = builder.numberFixedAtStart("length", legs);
    builder.requireWithin("length", pulley.fullLength, {limits::size.min, limits::position.max});
    pulley.parts = {
        {RowKind::Unilateral, ForceKind::Tension},
        {RowKind::Unilateral, ForceKind::Normal},
        {RowKind::Unilateral, ForceKind::Normal},
        {RowKind::Grip, ForceKind::Friction, Pulley::StopA, stopFriction},
        {RowKind::Grip, ForceKind::Friction, Pulley::StopB, stopFriction},
    };
}

} // namespace

Kind pulleyKind() {
    return linkKind("pulley", TRANSLATABLE("physics", "Pulley"),
                    {required(ofType(ValueType::Points, "over", TRANSLATABLE("physics", "Runs over")))},
                    build);
}

} // namespace windfall::physics
