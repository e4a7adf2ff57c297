#pragma once

#include "physics/model/Jet.h"

#include <span>
#include <vector>

namespace windfall::physics {

/// A function that formulas may call.
struct FormulaFunction {
    static constexpr int anyCount = -1;

    const char* name;
    int argumentCount;
    Jet (*apply)(std::span<const Jet> arguments);
    /// Null if it is smooth. Otherwise it appends numbers that change sign at its jumps and corners.
    void (*appendSwitches)(std::span<const Jet> arguments, std::vector<double>& switches) = nullptr;
};

const std::vector<FormulaFunction>& formulaFunctions();

Jet power(Jet base, Jet exponent);

} // namespace windfall::physics
