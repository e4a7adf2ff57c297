#include "app/editor/DerivedFields.h"

#include "app/editor/Outlines.h"
#include "app/editor/Pushes.h"
#include "physics/elements/Properties.h"
#include "physics/model/Error.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::number;

bool isRamp(const Layout& layout, const Id& id) {
    return rampOf(layout, id).has_value();
}

void setSlope(Draft& draft, const Layout& layout, const Id& id, double degrees) {
    const Ramp ramp = rampOf(layout, id).value();
    setOutline(draft, layout, id, Ramp{ramp.toe, ramp.run, degrees}.corners());
}

void setBase(Draft& draft, const Layout& layout, const Id& id, double base) {
    const Ramp ramp = rampOf(layout, id).value();
    setOutline(draft, layout, id, Ramp{ramp.toe, std::copysign(base, ramp.run), ramp.degrees}.corners());
}

bool hasArrow(const Layout& layout, const Id& id) {
    return arrowOf(layout, id).has_value();
}

double sizeOf(const Layout& layout, const Id& id) {
    return polarOf(layout, id).size;
}

double directionOf(const Layout& layout, const Id& id) {
    return polarOf(layout, id).degrees;
}

void setSize(Draft& draft, const Layout& layout, const Id& id, double size) {
    setArrow(draft, layout, arrowOf(layout, id).value(), {size, directionOf(layout, id)});
}

void setDirection(Draft& draft, const Layout& layout, const Id& id, double degrees) {
    if (sizeOf(layout, id) == 0 && polarSlidersOf(draft, arrowOf(layout, id).value()).empty()) {
        refuse(QCoreApplication::translate("DerivedFields",
                                           "Give it a speed or a size first, and then a direction."));
    }
    setArrow(draft, layout, arrowOf(layout, id).value(), {sizeOf(layout, id), degrees});
}

} // namespace

const std::vector<DerivedField>& derivedFields() {
    static const std::vector<DerivedField> all = [] {
        std::vector<DerivedField> fields{
            {number("slope", TRANSLATABLE("physics", "Slope"), "°", {0.01, 89.9}, {}), isRamp,
             [](const Layout& layout, const Id& id) { return rampOf(layout, id).value().degrees; }, setSlope,
             "points"},
            {number("base", TRANSLATABLE("physics", "Base"), "m", physics::limits::size, {}), isRamp,
             [](const Layout& layout, const Id& id) { return std::abs(rampOf(layout, id).value().run); },
             setBase, "points"}};
        const auto addVector = [&](physics::Property size, std::string_view before) {
            physics::Property direction =
                number("direction", TRANSLATABLE("physics", "Direction"), "°", {-360, 360}, {-180, 180});
            direction.starting = size.starting;
            fields.push_back({std::move(size), hasArrow, sizeOf, setSize, before});
            fields.push_back({direction, hasArrow, directionOf, setDirection, before});
        };
        addVector(physics::starting(number("speed", TRANSLATABLE("physics", "Speed"), "m/s",
                                           {0, physics::limits::speed.max}, {0, 20})),
                  "vx");
        addVector(number("size", TRANSLATABLE("physics", "Size"), "N", physics::limits::notNegative, {0, 50}),
                  "fx");
        addVector(
            number("size", TRANSLATABLE("physics", "Size"), "N·s", physics::limits::notNegative, {0, 20}),
            "jx");
        return fields;
    }();
    return all;
}

const DerivedField* derivedFieldOf(const physics::Property& property) {
    const auto found = std::ranges::find_if(
        derivedFields(), [&](const DerivedField& field) { return &field.property == &property; });
    return found == derivedFields().end() ? nullptr : &*found;
}

} // namespace windfall::app
