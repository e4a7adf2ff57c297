#include "app/editor/Sliders.h"

#include "app/editor/DerivedFields.h"
#include "app/editor/Drawing.h"
#include "app/editor/Moves.h"
#include "app/editor/Pushes.h"
#include "app/editor/Structure.h"
#include "app/files/InputError.h"

#include <algorithm>

namespace windfall::app {
namespace {

using physics::Property;

/// `owner` is empty for the world, or for several elements.
Id addParameter(Draft& draft, const Id& owner, const Property& field, double value) {
    constexpr std::size_t longestOwner = 60;
    const QString name = translatePhysics(field.label);
    physics::Element slider = newElement(
        physics::Section::Parameters, "parameter",
        (owner.empty() ? Id() : owner.substr(0, longestOwner) + '_') + Id(field.name),
        owner.empty() ? name
                      : QCoreApplication::translate("Sliders", "%1 (%2)").arg(name, draft.label(owner)));
    // "Never" has no place on a slider, and any other value beyond the usual ends gets room beyond it.
    value = value >= physics::limits::anyAmount.max ? field.slider.max : value;
    const double least = value >= field.slider.min ? field.slider.min : std::min(value / 2, 2 * value);
    const double most = value <= field.slider.max ? field.slider.max : 2 * value;
    slider.values["value"] = value;
    slider.values["min"] = std::min(value, std::max(least, field.valid.min));
    slider.values["max"] = std::max(value, std::min(most, field.valid.max));
    if (!field.unit.empty()) {
        slider.values["unit"] = std::string(field.unit);
    }
    return draft.add(slider);
}

Ids slidersOf(const Layout& layout, const Id& id, const Property& field) {
    if (derivedFieldOf(field) != nullptr) {
        const std::optional<EditArrow> arrow = arrowOf(layout, id);
        return arrow ? polarSlidersOf(layout.draft(), *arrow) : Ids();
    }
    const Id slider = sliderOf(layout.draft(), id, field.name);
    return slider.empty() ? Ids() : Ids{slider};
}

} // namespace

bool canBeSlider(const physics::Kind& kind, const Property& field) {
    return (field.type == physics::ValueType::Number || field.type == physics::ValueType::Varying) &&
           field.slider.max > field.slider.min && kind.section != physics::Section::Parameters;
}

bool hasSlider(const Layout& layout, const Id& id, const Property& field) {
    return !slidersOf(layout, id, field).empty();
}

void makeSlider(Draft& draft, const Layout& layout, const Ids& ids, const Property& field) {
    const Id& first = ids.front();
    if (const DerivedField* derived = derivedFieldOf(field)) {
        Ids sliders;
        for (const DerivedField& part : derivedFields()) {
            if (part.before == derived->before) {
                sliders.push_back(addParameter(draft, first, part.property, tidy(part.get(layout, first))));
            }
        }
        setPolarSliders(draft, arrowOf(layout, first).value(), sliders);
        return;
    }
    const Id slider = addParameter(draft, ids.size() == 1 && first != "world" ? first : Id(), field,
                                   layout.number(first, field.name));
    for (const Id& id : ids) {
        draft.set(id, field.name, slider);
    }
    if (field.name == "air_density") {
        exposeToAir(draft);
    }
}

void removeSlider(Draft& draft, const Layout& layout, const Id& id, const Property& field) {
    draft = without(layout, slidersOf(layout, id, field));
    if (derivedFieldOf(field) != nullptr) {
        const EditArrow arrow = arrowOf(layout, id).value();
        draft.set(id, arrow.kind->x, tidy(arrow.value.x));
        draft.set(id, arrow.kind->y, tidy(arrow.value.y));
    }
}

} // namespace windfall::app
