// muparser reads the formula and calls back for each operation. The callbacks build a tree instead of computing, since
// a tree can be run on vectors and written as Python.

#include "core/kernels/formula_tree.h"

#include <muParser.h>

#include <bit>
#include <mutex>
#include <utility>

namespace svmx {
namespace {

using Form = OperationSpelling::Form;
using Kind = FormulaMistake::Kind;
using simd::Operation;

constexpr int callPrecedence = mu::prPOSTFIX + 2;
constexpr std::array spellings{
    OperationSpelling{Operation::add, Form::between, 2, "+", "+", mu::prADD_SUB},
    OperationSpelling{Operation::subtract, Form::between, 2, "-", "-", mu::prADD_SUB},
    OperationSpelling{Operation::multiply, Form::between, 2, "*", "*", mu::prMUL_DIV},
    OperationSpelling{Operation::divide, Form::between, 2, "/", "/", mu::prMUL_DIV},
    OperationSpelling{Operation::power, Form::between, 2, "^", "**", mu::prPOW},
    OperationSpelling{Operation::negate, Form::before, 1, "-", "-", mu::prINFIX},
    OperationSpelling{Operation::exp, Form::call, 1, "exp", "np.exp", callPrecedence},
    OperationSpelling{Operation::log, Form::call, 1, "log", "np.log", callPrecedence},
    OperationSpelling{Operation::sqrt, Form::call, 1, "sqrt", "np.sqrt", callPrecedence},
    OperationSpelling{Operation::abs, Form::call, 1, "abs", "np.abs", callPrecedence},
    OperationSpelling{Operation::tanh, Form::call, 1, "tanh", "np.tanh", callPrecedence},
    OperationSpelling{Operation::sin, Form::call, 1, "sin", "np.sin", callPrecedence},
    OperationSpelling{Operation::cos, Form::call, 1, "cos", "np.cos", callPrecedence},
    OperationSpelling{Operation::min, Form::call, 2, "min", "np.minimum", callPrecedence},
    OperationSpelling{Operation::max, Form::call, 2, "max", "np.maximum", callPrecedence},
};

/// The callbacks take no context, and muparser has static state of its own, so one formula is parsed at a time.
std::mutex parsing;
std::vector<FormulaTree> subtrees;

/// muparser passes doubles around. A subtree travels as a NaN, which no typed number is, with its place in the low
/// bits.
double handleOf(FormulaTree tree) {
    subtrees.push_back(std::move(tree));
    const auto nan = std::bit_cast<std::uint64_t>(std::numeric_limits<double>::quiet_NaN());
    return std::bit_cast<double>(nan | (subtrees.size() - 1));
}

FormulaTree treeOf(double handle) {
    if (!std::isnan(handle))
        return {.number = handle};
    return subtrees.at(std::bit_cast<std::uint64_t>(handle) & UINT32_MAX);
}

template <size_t index, class... Handles>
double build(Handles... handles) {
    return handleOf({&spellings[index], {treeOf(handles)...}});
}

template <size_t index>
void define(mu::Parser& parser) {
    constexpr OperationSpelling spelling = spellings[index];
    if constexpr (spelling.form == Form::between)
        parser.DefineOprt(spelling.typed, &build<index, double, double>, spelling.precedence,
                          spelling.operation == Operation::power ? mu::oaRIGHT : mu::oaLEFT);
    else if constexpr (spelling.form == Form::before)
        parser.DefineInfixOprt(spelling.typed, &build<index, double>, spelling.precedence, false);
    else if constexpr (spelling.arguments == 1)
        parser.DefineFun(spelling.typed, static_cast<mu::fun_type1>(&build<index, double>), false);
    else
        parser.DefineFun(spelling.typed, static_cast<mu::fun_type2>(&build<index, double, double>), false);
}

template <size_t... index>
void defineOperations(mu::Parser& parser, std::index_sequence<index...>) {
    (define<index>(parser), ...);
}

bool isInWord(char c) {
    return (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9') || c == '_' || c == '.';
}

/// The word, number or character that starts at `position`.
std::string tokenAt(const std::string& formula, size_t position) {
    const auto continuesCharacter = [](char c) { return (static_cast<unsigned char>(c) & 0xC0U) == 0x80; };
    size_t end = position + 1;
    while (end < formula.size() &&
           (isInWord(formula[position]) ? isInWord(formula[end]) : continuesCharacter(formula[end])))
        ++end;
    return formula.substr(position, end - position);
}

/// The last bracket before `position` that is still open there.
size_t openBracketAt(const std::string& formula, size_t position) {
    for (int depth = 0; position-- > 0;) {
        depth += formula[position] == ')' ? 1 : 0;
        if (formula[position] == '(' && depth-- == 0)
            return position;
    }
    return std::string::npos;
}

/// muparser knows comparisons, strings and lists, and a kernel has no use for them.
std::optional<FormulaMistake> screen(const std::string& formula) {
    if (formula.size() > longestFormula)
        return FormulaMistake{Kind::tooLong, 0, {}};
    if (formula.find_first_not_of(' ') == std::string::npos)
        return FormulaMistake{Kind::empty, 0, {}};
    for (size_t i = 0; i < formula.size(); ++i) {
        const bool separatesArguments = formula[i] == ',' && openBracketAt(formula, i) != std::string::npos;
        if (!isInWord(formula[i]) && !separatesArguments &&
            std::string_view(" +-*/^()").find(formula[i]) == std::string_view::npos)
            return FormulaMistake{Kind::unexpectedToken, i, tokenAt(formula, i)};
    }
    return std::nullopt;
}

FormulaMistake mistakeOf(const mu::ParserError& error, const std::string& formula) {
    const auto mistakeAt = [&](Kind kind, size_t position) {
        return FormulaMistake{kind, position, tokenAt(formula, position)};
    };
    const size_t reported = std::min(static_cast<size_t>(std::max(0, error.GetPos())), formula.size());
    const std::string token = error.GetToken().substr(0, error.GetToken().find(' '));
    // For some mistakes muparser reports where the token ends, or where the call does.
    const size_t start = token.empty() ? reported : formula.rfind(token, reported);
    const size_t position = formula.find_first_not_of(' ', start == std::string::npos ? reported : start);
    const mu::EErrorCodes code = error.GetCode();
    if (const size_t open = openBracketAt(formula, formula.size());
        code == mu::ecMISSING_PARENS && open != std::string::npos)
        return mistakeAt(Kind::unclosedBracket, open);
    if (code == mu::ecUNEXPECTED_EOF || position == std::string::npos)
        return {Kind::unexpectedEnd, formula.size(), {}};
    if (code == mu::ecTOO_FEW_PARAMS || code == mu::ecTOO_MANY_PARAMS)
        return mistakeAt(Kind::wrongArgumentCount, formula.rfind(token, openBracketAt(formula, reported)));

    const std::string word = tokenAt(formula, position);
    const bool isName = std::isalpha(static_cast<unsigned char>(word.front())) != 0;
    const bool isKnown =
        std::ranges::count(formulaVariables(), word) + std::ranges::count(formulaFunctions(), word) > 0;
    return mistakeAt(isName && !isKnown ? Kind::unknownName : Kind::unexpectedToken, position);
}

ParsedFormula parse(const std::string& formula) {
    const FormulaTree nothing{.number = std::numeric_limits<double>::quiet_NaN()};
    if (auto mistake = screen(formula))
        return {nothing, std::move(mistake)};
    subtrees.clear();
    try {
        mu::Parser parser;
        parser.ClearFun();
        parser.ClearConst();
        parser.ClearInfixOprt();
        parser.EnableBuiltInOprt(false);
        parser.EnableOptimizer(false);
        parser.DefineOprtChars("+-*/^");
        defineOperations(parser, std::make_index_sequence<spellings.size()>());
        for (size_t i = 0; i < variableNames.size(); ++i)
            parser.DefineConst(variableNames[i], handleOf({.variable = static_cast<Variable>(i)}));
        parser.SetExpr(formula);
        return {treeOf(parser.Eval()), std::nullopt};
    } catch (const mu::ParserError& error) {
        return {nothing, mistakeOf(error, formula)};
    }
}

} // namespace

std::span<const OperationSpelling> operationSpellings() {
    return spellings;
}

bool FormulaTree::uses(Variable wanted) const {
    return variable == wanted ||
           std::ranges::any_of(arguments, [=](const FormulaTree& tree) { return tree.uses(wanted); });
}

std::shared_ptr<const ParsedFormula> parseKernelFormula(const std::string& formula) {
    constexpr size_t remembered = 16;
    static std::vector<std::pair<std::string, std::shared_ptr<const ParsedFormula>>> recent;
    const std::scoped_lock lock(parsing);
    for (const auto& [text, parsed] : recent)
        if (text == formula)
            return parsed;
    if (recent.size() == remembered)
        recent.erase(recent.begin());
    return recent.emplace_back(formula, std::make_shared<ParsedFormula>(parse(formula))).second;
}

} // namespace svmx
