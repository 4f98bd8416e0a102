#include "core/kernels/formula.h"

#include "core/kernels/formula_tree.h"
#include "core/support/expect.h"
#include "core/support/translatable.h"

#include <charconv>

namespace svmx {
namespace {

using Form = OperationSpelling::Form;

/// Always a float, since Python's integers would follow other rules.
std::string pythonNumber(double number) {
    std::array<char, 32> digits{};
    const std::string text(digits.data(), std::to_chars(digits.data(), digits.data() + digits.size(), number).ptr);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// In brackets if it binds less tightly than `precedence`.
std::string numpyOf(const FormulaTree& tree, int precedence) {
    if (tree.variable)
        return variableNames[static_cast<size_t>(*tree.variable)];
    if (tree.spelling == nullptr)
        return pythonNumber(tree.number);

    const OperationSpelling& spelling = *tree.spelling;
    const int own = spelling.precedence;
    std::string text = spelling.numpy;
    if (spelling.form == Form::call) {
        text += '(' + numpyOf(tree.arguments.front(), 0);
        text += tree.arguments.size() > 1 ? ", " + numpyOf(tree.arguments.back(), 0) + ')' : ")";
    } else if (spelling.form == Form::before) {
        text += numpyOf(tree.arguments.front(), own + 1);
    } else {
        const int left = spelling.operation == simd::Operation::power ? own + 1 : own;
        text = numpyOf(tree.arguments.front(), left) + ' ' + text + ' ' + numpyOf(tree.arguments.back(), own + 1);
    }
    return own < precedence ? '(' + text + ')' : text;
}

} // namespace

std::optional<FormulaMistake> checkFormula(const std::string& formula) {
    return parseKernelFormula(formula)->mistake;
}

std::vector<std::string> formulaVariables() {
    return {variableNames.begin(), variableNames.end()};
}

std::vector<std::string> formulaFunctions() {
    std::vector<std::string> names;
    for (const OperationSpelling& spelling : operationSpellings())
        if (spelling.form == Form::call)
            names.emplace_back(spelling.typed);
    return names;
}

bool formulaUses(const std::string& formula, const std::string& variable) {
    const auto place = std::ranges::find(variableNames, variable);
    SVMX_EXPECT(place != variableNames.end());
    return parseKernelFormula(formula)->tree.uses(static_cast<Variable>(place - variableNames.begin()));
}

std::string numpyExpression(const std::string& formula) {
    const auto parsed = parseKernelFormula(formula);
    SVMX_EXPECT(!parsed->mistake);
    return numpyOf(parsed->tree, 0);
}

const std::vector<FormulaPreset>& formulaPresets() {
    static const std::vector<FormulaPreset> presets{
        {TRANSLATABLE("SettingTables", "Laplacian"), "exp(-gamma*l1)"},
        {TRANSLATABLE("SettingTables", "Rational quadratic"), "1/(1 + gamma*dist^2)"},
        {TRANSLATABLE("SettingTables", "Exponential"), "exp(-gamma*dist)"},
        {TRANSLATABLE("SettingTables", "Linear plus rbf"), "dot + exp(-gamma*dist^2)"},
        {TRANSLATABLE("SettingTables", "Ripples (not a kernel)"), "cos(3*gamma*dist)"},
    };
    return presets;
}

} // namespace svmx
