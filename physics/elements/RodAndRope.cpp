#include "physics/elements/Kinds.h"
#include "physics/elements/Links.h"

namespace windfall::physics {
namespace {

/// Its one row is the slack, so that row's force is the tension.
class Tether : public Link {
public:
    double fullLength = 0;

    [[nodiscard]] Row row(int, const Instant& instant) const override {
        Row slack = distanceRow(instant, a, b).reversed();
        slack.gap += fullLength;
        return slack;
    }

    [[nodiscard]] double tension(const Instant&, std::span<const double> partForces) const override {
        return partForces[0];
    }
};

template <RowKind Restriction>
void build(Builder& builder) {
    auto& tether = addLink<Tether>(builder);
    tether.parts = {{.kind = Restriction}};
    tether.fullLength = readLength(builder, tether);
    if (tether.fullLength < limits::size.min) {
        builder.fail("length",
                     {TRANSLATABLE("physics", "It has no length. A pin keeps two points together.")});
    }
}

} // namespace

Kind rodKind() {
    return linkKind("rod", TRANSLATABLE("physics", "Rod"), {}, build<RowKind::Equality>);
}

Kind ropeKind() {
    return linkKind("rope", TRANSLATABLE("physics", "Rope"), {}, build<RowKind::Unilateral>);
}

} // namespace windfall::physics
