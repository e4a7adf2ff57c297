#include "physics/model/Kind.h"

#include "physics/elements/Kinds.h"

#include <algorithm>

namespace windfall::physics {

const std::vector<SectionInfo>& sections() {
    static const std::vector<SectionInfo> all{
        {Section::Parameters, "parameters", ""}, {Section::World, "world", ""},
        {Section::Bodies, "bodies", "shape"},    {Section::SoftBodies, "soft_bodies", "shape"},
        {Section::Contacts, "contacts", ""},     {Section::Links, "links", "type"},
        {Section::Forces, "forces", ""},         {Section::Impulses, "impulses", ""},
        {Section::Changes, "changes", ""},
    };
    return all;
}

const Property* Kind::find(std::string_view property) const {
    const auto found = std::ranges::find(properties, property, &Property::name);
    return found == properties.end() ? nullptr : &*found;
}

std::vector<std::string> Kind::propertyNames() const {
    std::vector<std::string> names;
    names.reserve(properties.size());
    for (const Property& property : properties) {
        names.emplace_back(property.name);
    }
    return names;
}

std::vector<const Kind*> kindsOf(Section section) {
    std::vector<const Kind*> kinds;
    for (const Kind& kind : allKinds()) {
        if (kind.section == section) {
            kinds.push_back(&kind);
        }
    }
    return kinds;
}

} // namespace windfall::physics
