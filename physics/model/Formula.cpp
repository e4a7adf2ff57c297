#include "physics/model/Formula.h"

#include "physics/model/FormulaFunctions.h"

#include <boost/container/small_vector.hpp>

#include <algorithm>
#include <cmath>

namespace windfall::physics {
namespace {

using Operation = Formula::Operation;
using Instruction = Formula::Instruction;

template <typename T>
using Stack = boost::container::small_vector<T, 16>;

Jet truth(bool holds) {
    return {holds ? 1.0 : 0.0};
}

Jet perform(const Instruction& instruction, std::span<const Jet> in) {
    switch (instruction.operation) {
    case Operation::Constant:
    case Operation::Variable:
        break;
    case Operation::Function:
        return formulaFunctions()[instruction.index].apply(in);
    case Operation::Negate:
        return -in[0];
    case Operation::Choose:
        return in[0].value != 0 ? in[1] : in[2];
    case Operation::Add:
        return in[0] + in[1];
    case Operation::Subtract:
        return in[0] - in[1];
    case Operation::Multiply:
        return in[0] * in[1];
    case Operation::Divide:
        return in[0] / in[1];
    case Operation::Power:
        return power(in[0], in[1]);
    case Operation::Less:
        return truth(in[0].value < in[1].value);
    case Operation::LessOrEqual:
        return truth(in[0].value <= in[1].value);
    case Operation::Greater:
        return truth(in[0].value > in[1].value);
    case Operation::GreaterOrEqual:
        return truth(in[0].value >= in[1].value);
    case Operation::Equal:
        return truth(in[0].value == in[1].value);
    case Operation::NotEqual:
        return truth(in[0].value != in[1].value);
    case Operation::And:
        return truth(in[0].value != 0 && in[1].value != 0);
    case Operation::Or:
        return truth(in[0].value != 0 || in[1].value != 0);
    }
    return {instruction.constant};
}

/// Runs a program, and shows `watch` each instruction with its arguments and its result.
template <typename Number, typename Watcher>
Jet run(const std::vector<Instruction>& program, std::span<const Number> values, Watcher watch) {
    Stack<Jet> stack;
    for (const Instruction& instruction : program) {
        const std::size_t first = stack.size() - instruction.argumentCount;
        const std::span<const Jet> arguments(stack.data() + first, instruction.argumentCount);
        const Jet result = instruction.operation == Operation::Variable ? Jet{values[instruction.index]}
                                                                        : perform(instruction, arguments);
        watch(instruction, arguments, result);
        stack.resize(first);
        stack.push_back(result);
    }
    return stack.back();
}

void watchNothing(const Instruction&, std::span<const Jet>, Jet) {}

bool isOrdering(Operation operation) {
    return operation == Operation::Less || operation == Operation::LessOrEqual ||
           operation == Operation::Greater || operation == Operation::GreaterOrEqual;
}

double marginOf(Operation operation, std::span<const Jet> in, const double* margins, Jet result) {
    switch (operation) {
    case Operation::Less:
    case Operation::LessOrEqual:
        return in[1].value - in[0].value;
    case Operation::Greater:
    case Operation::GreaterOrEqual:
        return in[0].value - in[1].value;
    case Operation::And:
        return std::min(margins[0], margins[1]);
    case Operation::Or:
        return std::max(margins[0], margins[1]);
    default:
        return result.value != 0 ? 1 : -1;
    }
}

} // namespace

Formula::Formula(double constant) : m_program{{.constant = constant}} {}

double Formula::evaluate(std::span<const double> values) const {
    return run(m_program, values, watchNothing).value;
}

Jet Formula::differentiate(std::span<const Jet> values) const {
    return run(m_program, values, watchNothing);
}

double Formula::margin(std::span<const double> values) const {
    Stack<double> margins;
    run(m_program, values, [&](const Instruction& instruction, std::span<const Jet> arguments, Jet result) {
        const std::size_t first = margins.size() - arguments.size();
        const double found = marginOf(instruction.operation, arguments, margins.data() + first, result);
        margins.resize(first);
        margins.push_back(found);
    });
    return margins.back();
}

void Formula::appendSwitches(std::span<const double> values, std::vector<double>& switches) const {
    run(m_program, values, [&](const Instruction& instruction, std::span<const Jet> arguments, Jet) {
        if (isOrdering(instruction.operation)) {
            switches.push_back(arguments[0].value - arguments[1].value);
        } else if (instruction.operation == Operation::Function) {
            if (const auto append = formulaFunctions()[instruction.index].appendSwitches) {
                append(arguments, switches);
            }
        }
    });
}

} // namespace windfall::physics
