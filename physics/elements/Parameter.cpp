#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

void build(Builder& builder) {
    const Range range{builder.number("min"), builder.number("max")};
    if (range.min > range.max) {
        builder.fail("min", {TRANSLATABLE("physics", "The least value is above the greatest.")});
    }
    builder.requireWithin("value", builder.number("value"), range);
}

} // namespace

Kind parameterKind() {
    constexpr Range any = limits::anyAmount;
    return {Section::Parameters,
            "parameter",
            TRANSLATABLE("physics", "Parameter"),
            {
                number("value", TRANSLATABLE("physics", "Value"), "", any, {}),
                ofType(ValueType::Text, "unit", TRANSLATABLE("physics", "Unit")),
                number("min", TRANSLATABLE("physics", "Least value"), "", any, {}, any.min),
                number("max", TRANSLATABLE("physics", "Greatest value"), "", any, {}, any.max),
            },
            build};
}

} // namespace windfall::physics
