#pragma once

#include "physics/model/Property.h"

namespace windfall::physics {

class Builder;

/// The parts of a scene, in the order in which they are compiled.
enum class Section { Parameters, World, Bodies, SoftBodies, Contacts, Links, Forces, Impulses, Changes };

struct SectionInfo {
    Section section;
    std::string_view key;      ///< in a scene file
    std::string_view selector; ///< the key that picks the kind, where there are several
};

const std::vector<SectionInfo>& sections();

/// A kind of element, such as a circle, a spring or an impulse.
struct Kind {
    Section section;
    std::string_view name;
    const char* label; ///< TRANSLATABLE
    std::vector<Property> properties;
    /// Adds one element of this kind to the model.
    void (*build)(Builder&);

    [[nodiscard]] const Property* find(std::string_view property) const;
    [[nodiscard]] std::vector<std::string> propertyNames() const;
};

/// Every kind in a section.
std::vector<const Kind*> kindsOf(Section section);

} // namespace windfall::physics
