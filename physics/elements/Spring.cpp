#include "physics/elements/Kinds.h"
#include "physics/elements/Links.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

class Spring : public Link {
public:
    double naturalLength = 0;
    double stiffness = 0;
    double damping = 0;

    void apply(const Model&, const Instant& instant, Loads& loads) const override {
        const Row span = distanceRow(instant, a, b);
        const double pull = tensionOf(span, instant);
        for (const RowEnd& end : {span.a, span.b}) {
            loads.add(instant, {end.body, ForceKind::Spring, id, -pull * end.linear, end.point});
        }
        const double stretching = span.rate(instant);
        loads.heatRate += damping * stretching * stretching;
    }

    [[nodiscard]] double potential(const Model&, const Instant& instant) const override {
        const double stretch = length(a.point(instant) - b.point(instant)) - naturalLength;
        return 0.5 * stiffness * stretch * stretch;
    }

    [[nodiscard]] double tension(const Instant& instant, std::span<const double>) const override {
        return tensionOf(distanceRow(instant, a, b), instant);
    }

private:
    [[nodiscard]] double tensionOf(const Row& span, const Instant& instant) const {
        return stiffness * (span.gap - naturalLength) + damping * span.rate(instant);
    }
};

void build(Builder& builder) {
    auto& spring = addLink<Spring>(builder);
    spring.naturalLength = readLength(builder, spring);
    spring.stiffness = builder.number("stiffness");
    spring.damping = builder.number("damping");
}

} // namespace

Kind springKind() {
    return linkKind(
        "spring", TRANSLATABLE("physics", "Spring"),
        {
            number("stiffness", TRANSLATABLE("physics", "Stiffness"), "N/m", limits::notNegative, {1, 200}),
            number("damping", TRANSLATABLE("physics", "Damping"), "N·s/m", limits::notNegative, {0, 10}),
        },
        build);
}

} // namespace windfall::physics
