// Formula::parse(): muParser reads the text, and its postfix code is copied into a Formula.

#include "physics/model/Error.h"
#include "physics/model/Formula.h"
#include "physics/model/FormulaFunctions.h"
#include "physics/model/Vec2.h"

#include <muParser.h>

#include <deque>
#include <locale>
#include <map>
#include <optional>
#include <sstream>

namespace windfall::physics {
namespace {

using Operation = Formula::Operation;
using Instruction = Formula::Instruction;

// muParser only has to count the arguments of these. The user data tells the functions apart.
double takeOne(void*, double) {
    return 0;
}

double takeTwo(void*, double, double) {
    return 0;
}

double takeAny(void*, const double*, int) {
    return 0;
}

/// Each variable's value is its own index, so that the postfix code tells which one it points to.
struct Variables {
    std::vector<std::string> names;
    std::deque<double> indices;
};

double* addVariable(const char* name, void* data) {
    auto& variables = *static_cast<Variables*>(data);
    variables.indices.push_back(static_cast<double>(variables.names.size()));
    variables.names.emplace_back(name);
    return &variables.indices.back();
}

void defineLanguage(mu::Parser& parser) {
    parser.EnableOptimizer(false);
    parser.DefineNameChars("0123456789_.abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
    parser.DefineConst("pi", pi);
    parser.DefineConst("_pi", pi);
    parser.ClearFun();
    for (const FormulaFunction& function : formulaFunctions()) {
        void* identity = const_cast<FormulaFunction*>(&function);
        if (function.argumentCount == 1) {
            parser.DefineFunUserData(function.name, takeOne, identity);
        } else if (function.argumentCount == 2) {
            parser.DefineFunUserData(function.name, takeTwo, identity);
        } else {
            parser.DefineFunUserData(function.name, takeAny, identity);
        }
    }
}

std::optional<Instruction> translateCall(const mu::SToken& token) {
    if (const auto* function = static_cast<const FormulaFunction*>(token.Fun.cb._pUserData)) {
        const auto index = static_cast<int>(function - formulaFunctions().data());
        return Instruction{Operation::Function, std::abs(token.Fun.argc), index};
    }
    // All that is left of muParser's own are the signs, + and -.
    const bool negates = token.Fun.cb.call_fun<1>(1.0) < 0;
    return negates ? std::optional(Instruction{Operation::Negate, 1}) : std::nullopt;
}

std::optional<Instruction> translate(const mu::SToken& token, const std::string& place) {
    static const std::map<mu::ECmdCode, Operation> binary{
        {mu::cmADD, Operation::Add},
        {mu::cmSUB, Operation::Subtract},
        {mu::cmMUL, Operation::Multiply},
        {mu::cmDIV, Operation::Divide},
        {mu::cmPOW, Operation::Power},
        {mu::cmLT, Operation::Less},
        {mu::cmLE, Operation::LessOrEqual},
        {mu::cmGT, Operation::Greater},
        {mu::cmGE, Operation::GreaterOrEqual},
        {mu::cmEQ, Operation::Equal},
        {mu::cmNEQ, Operation::NotEqual},
        {mu::cmLAND, Operation::And},
        {mu::cmLOR, Operation::Or},
    };
    switch (token.Cmd) {
    case mu::cmVAL:
        return Instruction{.constant = token.Val.data2};
    case mu::cmVAR:
        return Instruction{.operation = Operation::Variable, .index = static_cast<int>(*token.Val.ptr)};
    case mu::cmFUNC:
        return translateCall(token);
    case mu::cmIF:
    case mu::cmELSE:
        return std::nullopt;
    case mu::cmENDIF:
        return Instruction{Operation::Choose, 3};
    default:
        break;
    }
    if (const auto found = binary.find(token.Cmd); found != binary.end()) {
        return Instruction{found->second, 2};
    }
    throw Error(place,
                {TRANSLATABLE("physics", "A formula cannot assign with “=”. To compare, write “==”.")});
}

Error explain(const mu::ParserError& error, const std::string& text, const Variables& variables,
              const std::string& place) {
    switch (error.GetCode()) {
    case mu::ecEMPTY_EXPRESSION:
    case mu::ecUNEXPECTED_EOF:
        return {place, {TRANSLATABLE("physics", "The formula “%1” is not complete."), {text}}};
    case mu::ecMISSING_PARENS:
        return {place, {TRANSLATABLE("physics", "The formula “%1” lacks a closing bracket."), {text}}};
    case mu::ecTOO_FEW_PARAMS:
    case mu::ecTOO_MANY_PARAMS:
        return {place,
                {TRANSLATABLE("physics", "In the formula “%1”, “%2” has the wrong number of arguments."),
                 {text, error.GetToken()}}};
    case mu::ecUNEXPECTED_PARENS:
        if (error.GetToken() == "(" && !variables.names.empty() &&
            text.find(variables.names.back() + "(") != std::string::npos) {
            std::vector<std::string> known;
            for (const FormulaFunction& function : formulaFunctions()) {
                known.emplace_back(function.name);
            }
            return {place,
                    {TRANSLATABLE("physics", "There is no function “%1”."), {variables.names.back()}},
                    nearestName(variables.names.back(), known)};
        }
        [[fallthrough]];
    default:
        return {place,
                {TRANSLATABLE("physics", "“%1” is not a number or a formula: “%2” is out of place."),
                 {text, error.GetToken().empty() ? text : error.GetToken()}}};
    }
}

/// Replaces the signs that word processors put in place of -, *, / and a space.
std::string withPlainSigns(std::string text) {
    static const std::map<std::string, std::string> plain{{"−", "-"}, {"–", "-"},  {"×", "*"},     {"·", "*"},
                                                          {"÷", "/"}, {"π", "pi"}, {"\u00a0", " "}};
    for (const auto& [sign, replacement] : plain) {
        for (std::size_t at = text.find(sign); at != std::string::npos; at = text.find(sign, at)) {
            text.replace(at, sign.size(), replacement);
        }
    }
    return text;
}

/// muParser lets some strays through, such as a ":" with no "?", which would leave no single result.
bool leavesOneResult(const std::vector<Instruction>& program) {
    int depth = 0;
    for (const Instruction& instruction : program) {
        if (depth < instruction.argumentCount) {
            return false;
        }
        depth += 1 - instruction.argumentCount;
    }
    return depth == 1;
}

} // namespace

Formula Formula::parse(const std::string& text, const std::string& place) {
    if (text.size() > maxLength) {
        throw Error(place, {TRANSLATABLE("physics", "A formula may have at most %1 characters."),
                            {std::to_string(maxLength)}});
    }
    double number = 0;
    // Not from_chars, which Apple's library lacks for doubles.
    std::istringstream plain(text);
    plain.imbue(std::locale::classic());
    if (!text.starts_with('+') && plain >> std::noskipws >> number && plain.eof() && std::isfinite(number)) {
        return Formula(number);
    }

    Variables variables;
    mu::Parser parser;
    try {
        defineLanguage(parser);
        parser.SetVarFactory(addVariable, &variables);
        parser.SetExpr(withPlainSigns(text));
        parser.Eval();
    } catch (const mu::ParserError& error) {
        throw explain(error, text, variables, place);
    }

    Formula formula;
    formula.m_program.clear();
    formula.m_names = variables.names;
    for (const mu::SToken* token = parser.GetByteCode().GetBase(); token->Cmd != mu::cmEND; ++token) {
        if (const std::optional<Instruction> instruction = translate(*token, place)) {
            formula.m_program.push_back(*instruction);
        }
    }
    if (!leavesOneResult(formula.m_program)) {
        throw Error(place, {TRANSLATABLE("physics",
                                         "“%1” is not one number. Write decimals with a point, as in 0.5."),
                            {text}});
    }
    return formula;
}

} // namespace windfall::physics
