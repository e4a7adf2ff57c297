#pragma once

#include "physics/model/Kind.h"
#include "physics/model/Model.h"

namespace windfall::physics {

struct Observation;

/// One thing that can be read of every element of a section.
struct Reading {
    Section section;
    std::string_view name;
    const char* label; ///< TRANSLATABLE
    std::string_view unit;
    double (*read)(const Observation&, const Compiled&);
};

const std::vector<Reading>& readings();

} // namespace windfall::physics
