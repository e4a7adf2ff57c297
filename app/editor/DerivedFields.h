#pragma once

#include "app/editor/Layout.h"

namespace windfall::app {

/// A number that a textbook gives and the file does not hold: a ramp's slope, or a vector's size.
struct DerivedField {
    physics::Property property;
    bool (*appliesTo)(const Layout&, const Id&);
    double (*get)(const Layout&, const Id&);
    void (*set)(Draft&, const Layout&, const Id&, double);
    std::string_view before; ///< the property that it is listed ahead of
};

const std::vector<DerivedField>& derivedFields();
/// Null for any other property.
const DerivedField* derivedFieldOf(const physics::Property& property);

} // namespace windfall::app
