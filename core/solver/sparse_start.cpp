#include "core/solver/sparse_start.h"

#include "core/kernels/kernel_sum.h"
#include "core/solver/smo.h"

namespace svmx {
namespace {

constexpr size_t sampleSize = 96;
constexpr size_t mostSteps = 64;
constexpr double roughTolerance = 0.2;
constexpr size_t mostFreeInSample = 44;
/// Of the whole problem, as the sample suggests.
constexpr size_t mostBoundRows = 120;
constexpr size_t mostFreshMistakes = 4;

/// A narrow kernel can fit a small sample of classes that overlap. Other rows then show it up.
size_t mistakesBeside(const QuadraticProblem& problem, Rows rows, const KernelSum& sum, double level) {
    for (size_t& row : rows)
        ++row;
    std::vector<double> values(rows.size(), level);
    sum.addAt(pick(problem.points, rows), values, {});
    // For classes, a residual beyond this is a point on the wrong side.
    const double largest = simd::largestSize(problem.linear);
    size_t mistakes = 0;
    for (size_t i = 0; i < rows.size(); ++i)
        mistakes +=
            std::copysign(1.0, problem.farEnd(rows[i])) * (problem.linear[rows[i]] - values[i]) > largest ? 1 : 0;
    return mistakes;
}

} // namespace

std::optional<std::vector<double>> sparseStart(const QuadraticProblem& problem, const StopToken& stop) {
    if (!problem.start.empty() || problem.size() < 8 * sampleSize)
        return std::nullopt;
    const Rows rows = thinned(allRows(problem.size()), sampleSize);
    const double rowsForEach = static_cast<double>(problem.size()) / sampleSize;
    QuadraticProblem sample = pick(problem, rows);
    for (size_t i = 0; i < sampleSize; ++i) {
        sample.lower[i] *= rowsForEach;
        sample.upper[i] *= rowsForEach;
    }
    Dual dual(sample, {}, stop);
    if (Smo(dual).run(roughTolerance, mostSteps, stop) == mostSteps)
        return std::nullopt;

    // How many rows each sampled one needs, to carry its β within their boxes.
    double carriers = 0;
    double mostCarriers = 1;
    for (size_t i = 0; i < sampleSize; ++i)
        if (dual.beta[i] != 0) {
            carriers += dual.beta[i] / problem.farEnd(rows[i]);
            mostCarriers = std::max(mostCarriers, dual.beta[i] / problem.farEnd(rows[i]));
        }
    if (carriers > mostBoundRows || dual.freeCount() > mostFreeInSample)
        return std::nullopt;
    const KernelSum sum(problem.kernel, sample.points, std::span(dual.beta).first(sampleSize));
    if (mistakesBeside(problem, rows, sum, dual.levels()[0]) > mostFreshMistakes)
        return std::nullopt;
    std::vector<double> start(problem.size());
    for (size_t i = 0; i < sampleSize; ++i)
        start[rows[i]] = std::clamp(dual.beta[i] / mostCarriers, problem.lower[rows[i]], problem.upper[rows[i]]);
    return start;
}

} // namespace svmx
