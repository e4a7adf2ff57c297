#pragma once

#include "physics/model/Jet.h"

#include <span>
#include <string>
#include <vector>

namespace windfall::physics {

/// A formula in muParser's grammar, without assignment. muParser reads it; it is then kept as a plain
/// value, so that it can be copied, shared between threads and differentiated exactly.
class Formula {
public:
    static constexpr std::size_t maxLength = 1000;

    explicit Formula(double constant = 0);
    /// Throws Error, naming `place`, if the text is not a formula. Any name counts as a variable, but `pi`.
    static Formula parse(const std::string& text, const std::string& place);

    /// The variables, in the order in which the functions below take their values.
    [[nodiscard]] const std::vector<std::string>& names() const { return m_names; }

    [[nodiscard]] double evaluate(std::span<const double> values = {}) const;
    [[nodiscard]] Jet differentiate(std::span<const Jet> values) const;

    /// Whether it compares, so that its value is 1 or 0.
    [[nodiscard]] bool isCondition() const { return m_program.back().operation >= Operation::Less; }
    /// For a condition: how far it is from changing, positive where it holds and negative where it does not.
    [[nodiscard]] double margin(std::span<const double> values) const;

    /// Appends numbers that change sign wherever the formula jumps, has a corner or may peak; always as many.
    void appendSwitches(std::span<const double> values, std::vector<double>& switches) const;

    enum class Operation {
        Constant,
        Variable,
        Function,
        Negate,
        Choose,
        Add,
        Subtract,
        Multiply,
        Divide,
        Power,
        // Those from here on give 1 or 0.
        Less,
        LessOrEqual,
        Greater,
        GreaterOrEqual,
        Equal,
        NotEqual,
        And,
        Or,
    };

    struct Instruction {
        Operation operation = Operation::Constant;
        int argumentCount = 0;
        int index = 0; ///< of the variable or function
        double constant = 0;
    };

private:
    std::vector<Instruction> m_program; ///< in postfix order
    std::vector<std::string> m_names;
};

} // namespace windfall::physics
