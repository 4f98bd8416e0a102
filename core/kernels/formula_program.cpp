#include "core/kernels/formula_program.h"

namespace svmx {
namespace {

using simd::Operation;

/// Short enough for every step's values to stay in the first-level cache.
constexpr size_t runLength = 128;
constexpr double largestWholePower = 64;

} // namespace

FormulaProgram::FormulaProgram(const Kernel& kernel) {
    result_ = compile(parseKernelFormula(kernel.formula)->tree, kernel);
}

FormulaProgram::Operand FormulaProgram::input(simd::Measure measure) {
    const auto index = static_cast<size_t>(std::ranges::find(measures_, measure) - measures_.begin());
    if (index == measures_.size())
        measures_.push_back(measure);
    return {Operand::Kind::input, index};
}

FormulaProgram::Operand FormulaProgram::constant(double value) {
    constants_.insert(constants_.end(), runLength, value);
    return {Operand::Kind::constant, constants_.size() / runLength - 1};
}

FormulaProgram::Operand FormulaProgram::step(Operation operation, Operand first, Operand second) {
    if (first.kind == Operand::Kind::constant && second.kind == Operand::Kind::constant) {
        std::array<double, simd::maxLanes> folded{};
        simd::operate(operation, &constants_[first.index * runLength], &constants_[second.index * runLength], folded);
        return constant(folded.front());
    }
    steps_.push_back({operation, first, second});
    return {Operand::Kind::result, steps_.size() - 1};
}

FormulaProgram::Operand FormulaProgram::wholePower(Operand base, int exponent) {
    if (exponent < 0)
        return step(Operation::divide, constant(1), wholePower(base, -exponent));
    if (exponent <= 1)
        return exponent == 0 ? constant(1) : base;
    const Operand root = wholePower(base, exponent / 2);
    const Operand square = step(Operation::multiply, root, root);
    return exponent % 2 == 0 ? square : step(Operation::multiply, square, base);
}

FormulaProgram::Operand FormulaProgram::compile(const FormulaTree& tree, const Kernel& kernel) {
    if (tree.variable)
        switch (*tree.variable) {
        case Variable::dot:
            return input(simd::Measure::dot);
        case Variable::dist:
            return step(Operation::sqrt, input(simd::Measure::squaredDistance), input(simd::Measure::squaredDistance));
        case Variable::l1:
            return input(simd::Measure::l1);
        case Variable::gamma:
            return constant(kernel.gamma);
        case Variable::degree:
            return constant(kernel.degree);
        case Variable::coef0:
            return constant(kernel.coef0);
        }
    if (tree.spelling == nullptr)
        return constant(tree.number);

    const Operation operation = tree.spelling->operation;
    const FormulaTree& first = tree.arguments.front();
    const Operand last = compile(tree.arguments.back(), kernel);
    if (operation == Operation::power && last.kind == Operand::Kind::constant) {
        const double exponent = constants_[last.index * runLength];
        if (exponent == 2 && first.variable == Variable::dist)
            return input(simd::Measure::squaredDistance);
        if (exponent == std::round(exponent) && std::abs(exponent) <= largestWholePower)
            return wholePower(compile(first, kernel), static_cast<int>(exponent));
    }
    return step(operation, tree.arguments.size() > 1 ? compile(first, kernel) : last, last);
}

void FormulaProgram::run(std::span<const double* const> inputs, simd::Output out) const {
    SVMX_EXPECT(inputs.size() == measures_.size() && out.size() % simd::maxLanes == 0);
    thread_local simd::Array results;
    results.resize(std::max(results.size(), steps_.size() * runLength));
    for (size_t first = 0; first < out.size(); first += runLength) {
        const size_t count = std::min(runLength, out.size() - first);
        const auto valuesOf = [&](Operand operand) -> const double* {
            if (operand.kind == Operand::Kind::input)
                return inputs[operand.index] + first;
            return &(operand.kind == Operand::Kind::constant ? constants_ : results)[operand.index * runLength];
        };
        for (size_t k = 0; k < steps_.size(); ++k)
            simd::operate(steps_[k].operation, valuesOf(steps_[k].first), valuesOf(steps_[k].second),
                          {&results[k * runLength], count});
        std::copy_n(valuesOf(result_), count, &out[first]);
    }
}

} // namespace svmx
