#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

void build(Builder& builder) {
    const double time = builder.number("time");
    const Anchor anchor{builder.body("body"), builder.point("offset")};
    builder.model().impulses.push_back({time, anchor, {builder.number("jx"), builder.number("jy")}});
    builder.model().timetable.push_back(time);
}

} // namespace

Kind impulseKind() {
    return {
        Section::Impulses,
        "impulse",
        TRANSLATABLE("physics", "Impulse"),
        {
            required(ofType(ValueType::Text, "body", TRANSLATABLE("physics", "Body"))),
            number("jx", TRANSLATABLE("physics", "Horizontal impulse"), "N·s", limits::anyAmount, {-20, 20}),
            number("jy", TRANSLATABLE("physics", "Vertical impulse"), "N·s", limits::anyAmount, {-20, 20}),
            ofType(ValueType::Point, "offset", TRANSLATABLE("physics", "Offset")),
            number("time", TRANSLATABLE("physics", "Time"), "s", limits::time, {0, 10}),
        },
        build};
}

} // namespace windfall::physics
