#include "physics/elements/Links.h"

#include "physics/elements/Properties.h"

namespace windfall::physics {

Kind linkKind(std::string_view name, const char* label, const std::vector<Property>& own,
              void (*build)(Builder&)) {
    const std::vector<Property> shared{
        required(ofType(ValueType::End, "a", TRANSLATABLE("physics", "First end"))),
        required(ofType(ValueType::End, "b", TRANSLATABLE("physics", "Second end"))),
        ofType(ValueType::Point, "a_offset", TRANSLATABLE("physics", "Offset of the first end")),
        ofType(ValueType::Point, "b_offset", TRANSLATABLE("physics", "Offset of the second end")),
        number("length", TRANSLATABLE("physics", "Length"), "m", {0, limits::position.max}, {0.1, 5}),
    };
    return {Section::Links, name, label, joined(shared, own), build};
}

void adoptLink(Builder& builder, std::unique_ptr<Link> link, Ends ends) {
    link->id = builder.id();
    link->a = builder.anchor("a", "a_offset");
    link->b = builder.anchor("b", "b_offset");
    if (ends == Ends::OnTwoBodies && link->a.body == link->b.body && link->a.body != 0) {
        builder.fail("b", {TRANSLATABLE("physics", "Both ends are on the same body.")});
    }
    builder.compiled().index = static_cast<int>(builder.model().links.size());
    builder.model().links.push_back(std::move(link));
}

double readLength(Builder& builder, const Link& link) {
    return builder.numberFixedAtStart("length", length(builder.startOf(link.a) - builder.startOf(link.b)));
}

Row distanceRow(const Instant& instant, Anchor a, Anchor b) {
    const Vec2 first = a.point(instant);
    const Vec2 second = b.point(instant);
    const double distance = length(first - second);
    const Vec2 direction = unit(first - second);
    const double sideways = cross(direction, a.velocity(instant) - b.velocity(instant));
    const double swing = distance > 0 ? sideways * sideways / distance : 0;
    return {.a = RowEnd::pushing(instant, a.body, first, direction),
            .b = RowEnd::pushing(instant, b.body, second, -direction),
            .gap = distance,
            .bias = dot(direction, a.acceleration(instant) - b.acceleration(instant)) + swing};
}

} // namespace windfall::physics
