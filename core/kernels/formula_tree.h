#pragma once

#include "core/kernels/formula.h"
#include "core/simd/simd.h"

#include <memory>

namespace svmx {

enum class Variable { dot, dist, l1, gamma, degree, coef0 };
inline constexpr std::array variableNames{"dot", "dist", "l1", "gamma", "degree", "coef0"};

struct OperationSpelling {
    enum class Form { between, before, call };

    simd::Operation operation;
    Form form;
    size_t arguments;
    const char* typed;
    const char* numpy;
    /// Higher binds tighter, in a formula and in Python alike.
    int precedence;
};
std::span<const OperationSpelling> operationSpellings();

/// A parsed formula: an operation on its arguments, a variable, or else a number.
struct FormulaTree {
    const OperationSpelling* spelling = nullptr;
    std::vector<FormulaTree> arguments;
    std::optional<Variable> variable;
    double number = 0;

    bool uses(Variable wanted) const;
};

struct ParsedFormula {
    /// NaN if there is a mistake.
    FormulaTree tree;
    std::optional<FormulaMistake> mistake;
};

/// Cheap when repeated.
std::shared_ptr<const ParsedFormula> parseKernelFormula(const std::string& formula);

} // namespace svmx
