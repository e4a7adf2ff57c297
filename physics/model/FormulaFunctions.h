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
    /// Appends numbers that change sign at its jumps and corners, and where it may make a narrow pulse.
    void (*appendSwitches)(std::span<const Jet> arguments, std::vector<double>& switches) = nullptr;
};

const std::vector<FormulaFunction>& formulaFunctions();

Jet power(Jet base, Jet exponent);

} // namespace windfall::physics
