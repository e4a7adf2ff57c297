#pragma once

#include "physics/model/Formula.h"
#include "physics/model/Instant.h"

#include <string_view>

namespace windfall::physics {

/// A formula that knows where in a run to find each of its variables.
struct BoundFormula {
    using Reader = double (*)(const Motion&);

    struct Input {
        enum class Source { Constant, Time, Body };

        Source source = Source::Constant;
        double constant = 0;
        int body = 0;
        Reader read = nullptr;
    };

    Formula formula;
    std::vector<Input> inputs;
    std::string place;

    /// For the readings that a force may depend on, such as "vx". Null for any other name.
    static Reader readerOf(std::string_view reading);

    [[nodiscard]] bool uses(Input::Source source) const;
    [[nodiscard]] bool varies() const { return uses(Input::Source::Time) || uses(Input::Source::Body); }

    /// Both throw Error if the result is not finite. The second is for formulas of the time alone.
    [[nodiscard]] double evaluate(const Instant& instant) const;
    [[nodiscard]] Jet differentiate(double time) const;

    void appendSwitches(const Instant& instant, std::vector<double>& switches) const;
};

} // namespace windfall::physics
