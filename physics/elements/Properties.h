#pragma once

#include "physics/model/Property.h"

// Short ways to write the rows of a property table.

namespace windfall::physics {

inline Property number(std::string_view name, const char* label, std::string_view unit, Range valid,
                       Range slider, double standard = 0) {
    return {
        .name = name, .label = label, .unit = unit, .standard = standard, .valid = valid, .slider = slider};
}

inline Property ofType(ValueType type, std::string_view name, const char* label, double standard = 0) {
    return {.name = name, .label = label, .type = type, .standard = standard};
}

inline Property choice(std::string_view name, const char* label, std::vector<std::string_view> choices) {
    return {.name = name, .label = label, .type = ValueType::Choice, .choices = std::move(choices)};
}

inline Property required(Property property) {
    property.required = true;
    return property;
}

inline Property starting(Property property) {
    property.starting = true;
    return property;
}

inline Property varying(Property property) {
    property.type = ValueType::Varying;
    return property;
}

inline std::vector<Property> joined(std::vector<Property> first, const std::vector<Property>& second) {
    first.insert(first.end(), second.begin(), second.end());
    return first;
}

} // namespace windfall::physics
