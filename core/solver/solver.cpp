#include "core/solver/solver.h"

#include "core/kernels/kernel_sum.h"
#include "core/kernels/plane.h"
#include "core/kernels/weighted_features.h"
#include "core/solver/coarse_to_fine.h"
#include "core/solver/interior_point.h"
#include "core/solver/smo.h"
#include "core/solver/sparse_start.h"

namespace svmx {
namespace {

/// At this tolerance or tighter, answers are made exact where that is cheap. A looser one should look loose.
constexpr double polishedTolerance = 1e-3;
/// No smaller duality gap is sought, whatever the tolerance.
constexpr double smallestGap = 1e-6;
/// Beyond these, closing the gap could take several times as long as the fit.
constexpr size_t mostRowsForGap = 5000;
constexpr size_t mostFreeBelowNoise = 1000;
constexpr double largestKernelValue = 1e250;

bool wantsExactness(const SolverOptions& options) {
    return options.refines && options.tolerance <= polishedTolerance;
}

/// While Σβ = 0, a shift changes only the linear kernel's intercept, and centring saves the digits that cancellation
/// would cost. Empty where the points must stay.
std::vector<double> originFor(const QuadraticProblem& problem) {
    SVMX_EXPECT(!problem.table || !problem.kernel.isLinear());
    if (!problem.kernel.isLinear() || problem.total() != 0)
        return {};
    std::vector<double> origin;
    for (size_t axis = 0; axis < problem.points.columnCount(); ++axis) {
        const auto [low, high] = std::ranges::minmax(problem.points.column(axis));
        origin.push_back(Range{low, high}.centre());
    }
    return origin;
}

/// Turns the solution for points measured from `origin` into that for the points themselves.
void moveBack(Solution& solution, const QuadraticProblem& centred, const std::vector<double>& origin) {
    const std::optional<std::vector<double>> weights = solution.function.linearWeights();
    if (!weights)
        return;
    const double offset = solution.function.intercept();
    const double shift = -std::inner_product(origin.begin(), origin.end(), weights->begin(), 0.0);
    solution.function = {
        std::make_shared<WeightedFeatures>(FeatureMap(centred.kernel, centred.points), *weights, origin), offset,
        offset + shift};
    solution.levels = {solution.levels[0] + shift, solution.levels[1] + shift};
    solution.interceptRange = {solution.interceptRange.low + shift, solution.interceptRange.high + shift};
}

/// Above this bound on |β|, the rounding error of Kβ could reach a few hundredths of the linear term.
/// A start other than zero fixes the scale of β, and then no bound can be cut.
double resolvableBound(const QuadraticProblem& problem) {
    if (!problem.start.empty())
        return infinity;
    const double magnitude = std::max(problem.kernel.magnitudeOn(problem.points), 1e-280);
    return 0.02 * std::max(1.0, simd::largestSize(problem.linear)) /
           (epsilon * static_cast<double>(problem.size()) * magnitude);
}

/// `dual` must have exact residuals.
Solution solutionAt(Dual& dual, const QuadraticProblem& problem, bool needsSum = true) {
    Solution solution = dual.state();
    const double intercept = (solution.levels[0] + solution.levels[1]) / 2;
    const bool hasFeatures = FeatureMap::sizeFor(problem.kernel, problem.points.columnCount()).has_value();
    auto sum =
        needsSum || hasFeatures ? std::make_shared<KernelSum>(problem.kernel, problem.points, solution.beta) : nullptr;
    if (!hasFeatures) {
        solution.function = {std::move(sum), intercept, intercept};
        return solution;
    }
    FeatureMap map(problem.kernel, sum->sources());
    std::vector<double> weights = map.combine(sum->sources(), sum->weights());
    const double constant = map.constant() * problem.total();
    solution.squaredNorm =
        std::inner_product(weights.begin(), weights.end(), weights.begin(), constant * problem.total());
    solution.function = {std::make_shared<WeightedFeatures>(std::move(map), std::move(weights)), intercept + constant,
                         intercept};
    return solution;
}

Termination verdictOn(Dual& dual, double tolerance) {
    const double violation = dual.extremes().violation();
    const bool optimal = (violation < tolerance && dual.noise() < tolerance) || violation < -dual.noise();
    return optimal ? Termination::converged : Termination::precisionLimit;
}

Solution solveByPlainSmo(const QuadraticProblem& problem, const SolverOptions& options, const StopToken& stop) {
    const size_t limit = options.maxIterations.value_or(SIZE_MAX);
    Dual dual(problem, problem.start, stop);
    Smo smo(dual);
    size_t steps = 0;
    while (const size_t more =
               smo.run(std::max(options.tolerance, dual.noise()), std::min<size_t>(1000, limit - steps), stop))
        steps += more;
    dual.refreshResiduals(options.tolerance);
    Solution solution = solutionAt(dual, problem);
    solution.iterations = steps;
    solution.termination = steps == limit ? Termination::iterationLimit : verdictOn(dual, options.tolerance);
    return solution;
}

/// Updated residuals drift, so they are renewed before they decide anything.
void descendTo(double tolerance, Dual& dual, const QuadraticProblem& problem, Descent& descent) {
    constexpr int mostRounds = 8;
    dual.refreshResiduals(tolerance);
    for (int round = 0; round < mostRounds && dual.extremes().violation() >= std::max(tolerance, dual.noise());
         ++round) {
        descent.minimise(dual, tolerance, round == 0 ? dual.freeCount() : problem.size());
        dual.refreshResiduals(tolerance);
    }
}

/// The primal charges C for each unit of slack. So at a large C, a violation within the tolerance can still leave the
/// primal objective many times the dual one. The gap shrinks in step with the violation.
void closeGap(double tolerance, Dual& dual, const QuadraticProblem& problem, Descent& descent) {
    constexpr int mostRounds = 8;
    constexpr double safety = 0.8;
    const double goal = safety * std::max(tolerance, smallestGap);
    for (int round = 0; round < mostRounds; ++round) {
        const double gap = dual.relativeGap();
        const double violation = dual.extremes().violation();
        if (gap <= goal)
            return;
        if (violation < dual.noise()) {
            // The noise is an upper bound, and most so for a narrow kernel.
            if (dual.matrix->isLocal() && dual.freeCount() <= mostFreeBelowNoise) {
                descent.polish(dual, 0.01);
                descendTo(tolerance, dual, problem, descent);
            }
            return;
        }
        if (round == 0 && gap > 100 * goal && isFactoringQuicker(dual, descent.iterations())) {
            descent.polish(dual);
            descendTo(tolerance, dual, problem, descent);
        } else {
            descendTo(violation * std::clamp(safety * goal / gap, 1e-4, 0.5), dual, problem, descent);
        }
    }
}

/// Takes a point that one call of `minimise` has left about optimal to the end.
Solution finish(Dual dual, const QuadraticProblem& problem, const SolverOptions& options, Descent& descent) {
    const double tolerance = options.tolerance;
    descendTo(tolerance, dual, problem, descent);
    if (wantsExactness(options)) {
        if (Descent::isCheapToPolish(dual)) {
            descent.polish(dual);
            descendTo(tolerance, dual, problem, descent); // In case polishing was cut short.
        }
        if (problem.size() <= mostRowsForGap)
            closeGap(tolerance, dual, problem, descent);
    }
    dual.snapToBounds();
    Solution solution = solutionAt(dual, problem, options.needsSum);
    solution.iterations = descent.iterations();
    solution.termination = verdictOn(dual, tolerance);
    return solution;
}

Solution solveByDescent(const QuadraticProblem& problem, const SolverOptions& options, const StopToken& stop) {
    const double tolerance = options.tolerance;
    Descent descent(stop);
    if (!suitsCoarsening(problem))
        return finish(solveCoarseToFine(problem, tolerance, descent), problem, options, descent);
    if (const auto start = sparseStart(problem, stop)) {
        Dual dual(problem, *start, stop);
        if (descent.minimiseSparse(dual, tolerance, wantsExactness(options)))
            return finish(std::move(dual), problem, options, descent);
    }

    const Rows order = coarseningOrder(problem);
    const QuadraticProblem ordered = pick(problem, order);
    Solution solution = finish(solveCoarseToFine(ordered, tolerance, descent), ordered, options, descent);
    const Rows places = placesIn(order);
    solution.beta = pick(solution.beta, places);
    solution.values = pick(solution.values, places);
    return solution;
}

/// Solves with the bounds cut down to what doubles can resolve, which is the true answer if none of the cut ones binds.
Solution solveDual(const QuadraticProblem& problem, const SolverOptions& options, const StopToken& stop) {
    const auto solveAsItIs = [&](const QuadraticProblem& posed) {
        return options.maxIterations ? solveByPlainSmo(posed, options, stop) : solveByDescent(posed, options, stop);
    };
    if (problem.largestBound() <= resolvableBound(problem))
        return solveAsItIs(problem);
    const QuadraticProblem resolvable = withResolvableBounds(problem);
    Solution solution = solveAsItIs(resolvable);
    if (solution.termination != Termination::iterationLimit)
        for (size_t row = 0; row < problem.size(); ++row)
            if (solution.beta[row] == resolvable.farEnd(row) && resolvable.farEnd(row) != problem.farEnd(row))
                solution.termination =
                    std::isinf(problem.farEnd(row)) ? Termination::notSeparable : Termination::precisionLimit;
    return solution;
}

/// ½‖w‖² + Σ boundᵢ · slackᵢ + Σ levels · Σβ, which the optimum minimises. Infinite bounds are left out.
double primalObjective(const QuadraticProblem& problem, const Solution& solution) {
    double objective = solution.squaredNorm / 2;
    for (size_t row = 0; row < problem.size(); ++row) {
        const double level = solution.levels[problem.groupOf(row)];
        const double shortfall = problem.linear[row] - (solution.values[row] - solution.function.intercept() + level);
        if (std::isfinite(problem.farEnd(row)))
            objective += std::max(0.0, problem.farEnd(row) * shortfall);
        if (!problem.start.empty())
            objective += level * problem.start[row];
    }
    return objective;
}

Solution solveCentred(const QuadraticProblem& problem, const SolverOptions& options, const StopToken& stop) {
    Solution solution;
    try {
        if (!(problem.kernel.magnitudeOn(problem.points) < largestKernelValue))
            throw KernelNotFinite();
        solution = solveDual(problem, options, stop);
    } catch (const KernelNotFinite&) {
        solution.beta = solution.values = std::vector<double>(problem.size());
        solution.termination = Termination::overflow;
        return solution;
    }
    if (solution.termination == Termination::converged || options.maxIterations || !suitsInteriorPoint(problem))
        return solution;
    Solution primal = solveByInteriorPoint(problem, options.tolerance, stop);
    primal.iterations = solution.iterations += primal.iterations;
    const bool isBetter = primal.termination != Termination::precisionLimit ||
                          primalObjective(problem, primal) < primalObjective(problem, solution) ||
                          solution.termination == Termination::notSeparable;
    return isBetter ? primal : solution;
}

} // namespace

QuadraticProblem withResolvableBounds(QuadraticProblem problem) {
    const double cap = resolvableBound(problem);
    for (size_t row = 0; row < problem.size(); ++row) {
        problem.lower[row] = std::max(problem.lower[row], -cap);
        problem.upper[row] = std::min(problem.upper[row], cap);
    }
    return problem;
}

Solution solutionAt(const QuadraticProblem& problem, const std::vector<double>& beta) {
    SVMX_EXPECT(problem.isWellFormed() && beta.size() == problem.size());
    Dual dual(problem, beta, {});
    return solutionAt(dual, problem);
}

Solution solve(const QuadraticProblem& problem, const SolverOptions& options, const StopToken& stop) {
    SVMX_EXPECT(problem.isWellFormed());
    const std::vector<double> origin = originFor(problem);
    if (origin.empty())
        return solveCentred(problem, options, stop);

    throwIfStopped(stop);
    QuadraticProblem centred = problem;
    throwIfStopped(stop);
    centred.points = relativeTo(std::move(centred.points), origin);
    Solution solution = solveCentred(centred, options, stop);
    moveBack(solution, centred, origin);
    return solution;
}

} // namespace svmx
