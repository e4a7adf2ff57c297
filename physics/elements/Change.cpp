#include "physics/elements/Kinds.h"
#include "physics/elements/Properties.h"

namespace windfall::physics {
namespace {

const Property& propertyToSet(const Builder& builder, const std::string& name) {
    try {
        return *builder.scene().setting(name).property;
    } catch (const Error& error) {
        builder.fail("set", error.cause(), error.suggestion());
    }
}

void build(Builder& builder) {
    const double time = builder.number("time");
    const Change change{builder.text("set"), builder.number("to")};
    const Property& property = propertyToSet(builder, change.name);
    if (!property.isNumeric()) {
        builder.fail("set",
                     {TRANSLATABLE("physics", "“%1” is not a number, so it cannot change during a run."),
                      {change.name}});
    }
    builder.requireWithin("to", change.value, property.valid);
    builder.model().changes.emplace(time, change);
    builder.model().timetable.push_back(time);
}

} // namespace

Kind changeKind() {
    return {Section::Changes,
            "change",
            TRANSLATABLE("physics", "Change"),
            {
                number("time", TRANSLATABLE("physics", "Time"), "s", limits::time, {0, 10}),
                required(ofType(ValueType::Text, "set", TRANSLATABLE("physics", "What changes"))),
                number("to", TRANSLATABLE("physics", "New value"), "", limits::anyAmount, {}),
            },
            build};
}

} // namespace windfall::physics
